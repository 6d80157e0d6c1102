import pLimit, { type LimitFunction } from "p-limit";
import type { Progress } from "../../protocol.ts";
import type { Clock } from "./context.ts";
import type { Problems } from "./problems.ts";
import { Refusal } from "./refusal.ts";

/** How many messages one turn deals with. */
export const BATCH_SIZE = 50;
/** More, where they are moved: each move waits for its marks, and costs a sync of the folder that it goes to. */
export const MOVES_AT_ONCE = 150;

/** Long work that the user can cancel. It checks `cancelled` between batches. */
export interface Task extends Progress {
  cancelled: boolean;
}

export class Jobs {
  /** Steps that read a message's record and then act on it take turns, so no long job holds up new mail. */
  readonly inTurn: LimitFunction = pLimit(1);
  task: Task | undefined;
  /** How many jobs have ended. What was worked out at another count may be out of date. */
  ended = 0;
  #lastTime = 0;

  constructor(
    private readonly clock: Clock,
    private readonly problems: Problems,
  ) {}

  /** Runs work that nobody waits for. A failure is shown to the user. */
  start(work: () => Promise<unknown>): void {
    void this.clock.stayAwake(() =>
      work()
        .catch((error: unknown) => this.problems.report("other", "", error))
        .finally(() => this.ended++),
    );
  }

  async runTask<T>(work: (task: Task) => Promise<T>): Promise<T> {
    if (this.task) throw new Refusal("errorBusy");
    this.task = { done: 0, total: 0, cancelled: false };
    try {
      return await work(this.task);
    } finally {
      this.task = undefined;
    }
  }

  /** The time, never the same twice, for keys that must keep their order. */
  uniqueTime(): number {
    // Steps of a hundredth keep thousands of answers given at once from running ahead of the clock.
    this.#lastTime = Math.max(this.clock.now(), this.#lastTime + 0.01);
    return this.#lastTime;
  }
}

/** Runs the work for each key in order, and for different keys side by side. */
export class Queues {
  readonly #queues = new Map<string, LimitFunction>();
  readonly #waiting = new Map<string, Promise<void>>();

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(key) ?? pLimit(1);
    this.#queues.set(key, queue);
    return queue(work);
  }

  /** Work of one `kind` that is asked for again before it has begun is done once. */
  runOnce(key: string, kind: string, work: () => Promise<void>): Promise<void> {
    const name = `${key} ${kind}`;
    const waiting =
      this.#waiting.get(name) ??
      this.run(key, () => {
        this.#waiting.delete(name);
        return work();
      });
    this.#waiting.set(name, waiting);
    return waiting;
  }
}
