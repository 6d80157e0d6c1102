import { type Excerpt, headerValue } from "../../mail/excerpt.ts";
import type { Lesson } from "../method.ts";

/** What a message says: its subject and visible text. */
export function messageText(excerpt: Excerpt): string {
  return `${headerValue(excerpt, "subject")}\n${excerpt.text}`.trimStart().normalize();
}

/** The headers of sent mail, but for its subject, show nothing of how good mail arrives. */
export function taughtPart({ excerpt, sent }: Lesson): Excerpt {
  if (!sent) return excerpt;
  return { ...excerpt, headers: excerpt.headers.filter(([name]) => name.toLowerCase() === "subject") };
}
