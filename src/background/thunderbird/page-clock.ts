import browser from "webextension-polyfill";
import type { Clock } from "../core/context.ts";

const HEARTBEAT_MS = 1000;

/** Keeps the event page awake while any work runs: timers and IndexedDB do not, but an API call does. */
export class PageClock implements Clock {
  #running = 0;
  #begun = 0;
  #heartbeat: ReturnType<typeof setInterval> | undefined;
  #idle = Promise.withResolvers<void>();

  /** `onBeat` is called each second of work, and at its end. */
  constructor(private readonly onBeat: () => unknown) {}

  now(): number {
    return Date.now();
  }

  retryLater(): Promise<void> {
    return browser.alarms.create("retry", { delayInMinutes: 1 });
  }

  /** A request keeps the page awake too, but is no `job`: pages ask for the status all the time. */
  async stayAwake<T>(work: () => Promise<T>, isJob = true): Promise<T> {
    this.#running++;
    if (isJob) this.#begun++;
    this.#heartbeat ??= setInterval(
      () => Promise.all([browser.runtime.getPlatformInfo(), this.onBeat()]),
      HEARTBEAT_MS,
    );
    try {
      return await work();
    } finally {
      if (--this.#running === 0) {
        clearInterval(this.#heartbeat);
        this.#heartbeat = undefined;
        this.#idle.resolve();
        this.#idle = Promise.withResolvers();
        this.onBeat();
      }
    }
  }

  /** Gives the number of jobs begun so far. */
  async untilIdle(): Promise<number> {
    while (this.#running > 0) await this.#idle.promise;
    return this.#begun;
  }
}
