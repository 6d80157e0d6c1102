import type { Warning } from "../classifier/senders/warning.ts";
import { t } from "../i18n.ts";

export function warningText(warning: Warning): string {
  // Right-to-left text from the message must not reorder the sentence around it.
  const isolated = detailsOf(warning).map((text) => `\u2068${text}\u2069`);
  return t(`warning_${warning.kind}`, ...isolated);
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
