import pLimit, { type LimitFunction } from "p-limit";
import browser from "webextension-polyfill";
import { reportProblem } from "./problems.ts";
import { loadSettings } from "./settings.ts";
import { showStatus } from "./status.ts";

const HEARTBEAT_MS = 1000;

/** Steps that read a message's record and then act on it take turns. Keep each one short. */
export const inTurn: LimitFunction = pLimit(1);

let running = 0;
let heartbeat: ReturnType<typeof setInterval> | undefined;

/** Keeps the event page awake while `work` runs: timers and IndexedDB do not, but an API call does. */
export async function stayAwake<T>(work: () => Promise<T>): Promise<T> {
  running++;
  heartbeat ??= setInterval(
    () => Promise.all([browser.runtime.getPlatformInfo(), showStatus()]),
    HEARTBEAT_MS,
  );
  try {
    await loadSettings();
    return await work();
  } finally {
    if (--running === 0) {
      clearInterval(heartbeat);
      heartbeat = undefined;
      void showStatus();
    }
  }
}

/** Runs work that nobody waits for. A failure is shown to the user. */
export function startJob(work: () => Promise<unknown>): void {
  void stayAwake(work).catch((error: unknown) => reportProblem("other", "", error).then(showStatus));
}

/** Has the page woken in a minute, to try again whatever is left undone. */
export function retryLater(): Promise<void> {
  return browser.alarms.create("retry", { delayInMinutes: 1 });
}
