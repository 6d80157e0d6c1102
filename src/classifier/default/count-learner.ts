import type { Label } from "../method.ts";
import { count, imbalanceOf, type Learner, type Sign, tableLength } from "./learner.ts";

export const COUNTS_LENGTH = tableLength(2);
const SMOOTHING = 0.15;
/** A token never seen is likelier to come from the label of which less has been seen. */
const NOVELTY = 0.15;

interface Training {
  /** A message whose vote is beyond this on the right side teaches nothing new. */
  margin: number;
  /** How often one message may be counted, until it clears the margin. */
  maxRepeats: number;
}

/** Naive Bayes on the number of messages that hold each token. */
export class CountLearner implements Learner {
  constructor(
    private readonly counts: Float32Array,
    private readonly training: Training,
  ) {}

  vote(slots: readonly number[], shares?: number[]): number {
    const { counts } = this;
    const { log } = Math;
    const imbalance = imbalanceOf(counts);
    const balance = Math.sqrt(imbalance);
    const novel = -NOVELTY * log(imbalance);
    // Tokens of one message are far from independent, so their sum counts for the square root of their number.
    const length = Math.sqrt(slots.length || 1);
    let sum = 0;
    for (let index = 0; index < slots.length; index++) {
      const at = 2 * (slots[index] as number);
      const ham = counts[at] as number;
      const spam = counts[at + 1] as number;
      const weight =
        ham + spam === 0 ? novel : log((spam / balance + SMOOTHING) / (ham * balance + SMOOTHING));
      sum += weight;
      shares?.push(weight / length);
    }
    return sum / length;
  }

  /** The label that it has counted more often with this slot. */
  commonerLabel(slot: number): Label | undefined {
    const lead = (this.counts[2 * slot + 1] as number) - (this.counts[2 * slot] as number);
    if (lead === 0) return undefined;
    return lead > 0 ? "spam" : "ham";
  }

  rarestFirst(slots: readonly number[]): number[] {
    const sightings = (slot: number): number =>
      (this.counts[2 * slot] as number) + (this.counts[2 * slot + 1] as number);
    // Slot numbers are hashes, so among equals this samples the whole text.
    return slots.toSorted((a, b) => sightings(a) - sightings(b) || a - b);
  }

  learn(slots: readonly number[], vote: number, sign: Sign, inDoubt: boolean): void {
    const { margin, maxRepeats } = this.training;
    if (sign * vote > margin) return;
    let repeatsLeft = inDoubt ? 1 : maxRepeats;
    do count(this.counts, 2, slots, sign);
    while (--repeatsLeft > 0 && sign * this.vote(slots) <= margin);
  }
}
