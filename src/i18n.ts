import browser from "webextension-polyfill";
import type { MessageKey } from "./message-key.ts";

export type { MessageKey };

/** The language of the texts, which is English where Thunderbird's has no translation. */
export const language = (): string => browser.i18n.getMessage("language");

/** Thunderbird's own, with its region. It decides how dates and numbers are written. */
const locale = (): string => browser.i18n.getUILanguage();

/** `$1` stands for the first value, and so on. A text with plural forms takes the one that suits `$1`. */
export function t(key: MessageKey, ...values: (string | number)[]): string {
  const texts = values.map((value) => (typeof value === "number" ? numberText(value) : value));
  const [count] = values;
  const form = typeof count === "number" ? new Intl.PluralRules(language()).select(count) : "other";
  return browser.i18n.getMessage(`${key}__${form}`, texts) || browser.i18n.getMessage(key, texts);
}

export function numberText(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale(), options);
}

export function percentText(percent: number): string {
  return numberText(percent / 100, { style: "percent", maximumFractionDigits: 6 });
}

export function dateText(time: number, options: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleString(locale(), options);
}

export function timeText(time: number): string {
  return dateText(time, { dateStyle: "medium", timeStyle: "short" });
}
