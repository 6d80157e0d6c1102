import { COUNTS_WIDTH } from "../../kernel/learning/codes.ts";
import type { Label } from "../method.ts";
import { count, imbalanceOf, type Learner, type Sign, tableLength } from "./learner.ts";
import type { LearningKernel } from "./learning-kernel.ts";

export const COUNTS_LENGTH = tableLength(COUNTS_WIDTH);

interface Training {
  /** A message whose vote is beyond this on the right side teaches nothing new. */
  margin: number;
  /** How often one message may be counted, until it clears the margin. */
  maxRepeats: number;
}

/** Naive Bayes on the number of messages that hold each token. */
export class CountLearner implements Learner {
  constructor(
    private readonly kernel: LearningKernel,
    private readonly counts: Float32Array,
    private readonly training: Training,
  ) {}

  vote(slots: Int32Array): number {
    const { kernel, counts } = this;
    return kernel.exports.voteByCounts(counts.byteOffset, kernel.load(slots), imbalanceOf(counts));
  }

  /** The label that it has counted more often with this slot. */
  commonerLabel(slot: number): Label | undefined {
    const lead = (this.counts[2 * slot + 1] as number) - (this.counts[2 * slot] as number);
    if (lead === 0) return undefined;
    return lead > 0 ? "spam" : "ham";
  }

  rarestFirst(slots: Int32Array): Int32Array {
    const sightings = (slot: number): number =>
      (this.counts[2 * slot] as number) + (this.counts[2 * slot + 1] as number);
    // Slot numbers are hashes, so among equals this samples the whole text.
    return slots.toSorted((a, b) => sightings(a) - sightings(b) || a - b);
  }

  learn(slots: Int32Array, vote: number, sign: Sign, inDoubt: boolean): void {
    const { margin, maxRepeats } = this.training;
    if (sign * vote > margin) return;
    let repeatsLeft = inDoubt ? 1 : maxRepeats;
    do count(this.kernel, this.counts, COUNTS_WIDTH, slots, sign);
    while (--repeatsLeft > 0 && sign * this.vote(slots) <= margin);
  }
}
