import type { Warning } from "../classifier/senders/warning.ts";
import { t } from "../i18n.ts";
import { isolated } from "./inserts.ts";

export function warningText(warning: Warning): string {
  return t(`warning_${warning.kind}`, ...detailsOf(warning).map(isolated));
}

function detailsOf(warning: Warning): string[] {
  switch (warning.kind) {
    case "failedChecks":
    case "unvouched":
      return [warning.usual];
    case "borrowedName":
      return [warning.usual, warning.address, warning.name];
    case "lookAlike":
    case "foreignReplyTo":
      return [warning.usual, warning.address];
    case "misleadingLink":
      return [warning.shown, warning.target];
  }
}
