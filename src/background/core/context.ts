import type { Store } from "../../storage/store.ts";
import type { Mailbox } from "../thunderbird/port.ts";
import type { ChosenMethod } from "./chosen-method.ts";
import type { Jobs } from "./jobs.ts";
import type { Preferences } from "./preferences.ts";
import type { Problems } from "./problems.ts";
import type { Senders } from "./senders.ts";

export interface Clock {
  now(): number;
  /** Thunderbird stops a page that seems idle. */
  stayAwake<T>(work: () => Promise<T>): Promise<T>;
  /** Has `retry` called in a minute, even if the page is stopped meanwhile. */
  retryLater(): Promise<void>;
}

/** What every part of the background works with. */
export interface Context {
  mailbox: Mailbox;
  store: Store;
  clock: Clock;
  jobs: Jobs;
  problems: Problems;
  preferences: Preferences;
  learner: ChosenMethod;
  senders: Senders;
}
