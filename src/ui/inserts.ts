// What is put into a sentence about a message, in the user's language.

import { dateText, language, t } from "../i18n.ts";

/** Right-to-left text from a message must not reorder the sentence around it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

export function quotedList(texts: readonly string[]): string {
  const quoted = texts.map((text) => t("quoted", isolated(text)));
  return new Intl.ListFormat(language(), { style: "narrow" }).format(quoted);
}

/** With its year, unless that is this one. */
export function dayText(time: number): string {
  const year = new Date(time).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return dateText(time, { day: "numeric", month: "long", year });
}
