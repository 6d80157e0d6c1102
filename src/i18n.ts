import browser from "webextension-polyfill";
import type messages from "../_locales/en/messages.json";

export type MessageKey = keyof typeof messages;

export function t(key: MessageKey, ...values: (string | number)[]): string {
  return browser.i18n.getMessage(
    key,
    values.map((value) => value.toLocaleString()),
  );
}
