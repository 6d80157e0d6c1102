import browser from "webextension-polyfill";
import type { MessageKey } from "./message-key.ts";

export type { MessageKey };

/** The language of the texts, which is English where Thunderbird's has no translation. */
export const language = (): string => browser.i18n.getMessage("language");

/** `$1` stands for the first value, and so on. A text with plural forms takes the one that suits `$1`. */
export function t(key: MessageKey, ...values: (string | number)[]): string {
  const texts = values.map((value) => value.toLocaleString(browser.i18n.getUILanguage()));
  const [count] = values;
  const form = typeof count === "number" ? new Intl.PluralRules(language()).select(count) : "other";
  return browser.i18n.getMessage(`${key}__${form}`, texts) || browser.i18n.getMessage(key, texts);
}
