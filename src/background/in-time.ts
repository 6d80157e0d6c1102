import { t } from "../i18n.ts";

const SERVER_TIMEOUT_MS = 60_000;

/** Thunderbird's calls never end, or end slowly, when a server stops answering. */
export function inTime<T>(call: Promise<T>, milliseconds = SERVER_TIMEOUT_MS): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(t("errorNoAnswer"))), milliseconds);
    call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
