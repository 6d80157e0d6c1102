import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

/** A text, or one for each of the language's plural forms. */
export type Texts = Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;

export function readLocales(): Map<string, Texts> {
  const files = readdirSync("locales").sort();
  return new Map(
    files.map((file) => [basename(file, ".json"), JSON.parse(readFileSync(`locales/${file}`, "utf8"))]),
  );
}

/** Thunderbird's format, which knows no plurals. `t` finds each form by its key. */
export function messagesFile(texts: Texts): string {
  const entries = Object.entries(texts).flatMap(([key, text]) =>
    Object.entries(typeof text === "string" ? { other: text } : text).map(([form, message]) => [
      form === "other" ? key : `${key}__${form}`,
      { message },
    ]),
  );
  return JSON.stringify(Object.fromEntries(entries), null, 2);
}
