import { TimeoutError, withTimeout } from "es-toolkit";
import { t } from "../../i18n.ts";
import { WAITS } from "./waits.ts";

/** Thunderbird's calls never end, or end slowly, when a server stops answering. */
export function inTime<T>(call: Promise<T>, milliseconds: number = WAITS.server): Promise<T> {
  return withTimeout(() => call, milliseconds).catch((error: unknown) => {
    throw error instanceof TimeoutError ? new Error(t("errorNoAnswer")) : error;
  });
}
