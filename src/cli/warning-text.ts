import type { Warning } from "../classifier/senders/warning.ts";

export function describeWarning(warning: Warning): string {
  switch (warning.kind) {
    case "failedChecks":
      return `it fails the checks that mail from ${warning.usual} should pass`;
    case "unvouched":
      return `nothing vouches for it, unlike earlier mail from ${warning.usual}`;
    case "borrowedName":
      return `"${warning.name}" usually writes from ${warning.usual}, not ${warning.address}`;
    case "lookAlike":
      return `${warning.address} only looks like ${warning.usual}`;
    case "misleadingLink":
      return `a link shows ${warning.shown} and leads to ${warning.target}`;
    case "foreignReplyTo":
      return `an answer would go to ${warning.address}, not to ${warning.usual}`;
  }
}
