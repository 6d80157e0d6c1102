import { SLOT_COUNT } from "../features.ts";
import type { Label } from "../method.ts";
import { type Learner, logOdds, signOf } from "./learner.ts";

const SMOOTHING = 0.1;
/** Messages that score beyond this on the right side teach nothing new. */
const MARGIN = 8;
const TOTALS = SLOT_COUNT;

/** Naive Bayes on the number of messages that hold each token. */
export class CountLearner implements Learner {
  static readonly STATE_LENGTH = 2 * (SLOT_COUNT + 1);
  #balance = 1;

  /** For each slot the ham count, then the spam count; last, the totals. */
  constructor(private readonly state: Float32Array) {
    this.#rebalance();
  }

  weight(slot: number): number {
    const ham = (this.state[2 * slot] ?? 0) * this.#balance;
    const spam = (this.state[2 * slot + 1] ?? 0) / this.#balance;
    return Math.log((spam + SMOOTHING) / (ham + SMOOTHING));
  }

  learn(slots: ReadonlySet<number>, label: Label): void {
    if (signOf(label) * logOdds(this, slots) > MARGIN) return;
    const column = label === "spam" ? 1 : 0;
    for (const slot of [...slots, TOTALS])
      this.state[2 * slot + column] = (this.state[2 * slot + column] ?? 0) + 1;
    this.#rebalance();
  }

  #rebalance(): void {
    this.#balance = Math.sqrt(((this.state[2 * TOTALS + 1] ?? 0) + 1) / ((this.state[2 * TOTALS] ?? 0) + 1));
  }
}
