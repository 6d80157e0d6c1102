import { count, imbalanceOf, type Learner, type Sign, tableLength } from "./learner.ts";

/** After its counts, a row holds the mean of the slot's weight, and how far the variance has fallen from 1. */
const MEAN = 2;
const CERTAINTY = 3;
const WIDTH = 4;
export const BELIEFS_LENGTH = tableLength(WIDTH);
/** The variance of the noise in a label. */
const NOISE = 0.05;
const NOISE_IN_DOUBT = 4;
const SMOOTHING = 0.5;
/** The strength of a token that leans to neither label. */
const BASE_STRENGTH = 0.3;

/**
 * A Gaussian belief about each weight, updated as in AROW: rare tokens move fast, well-known ones slowly.
 * A token's strength is how one-sided its counts are, so headers that all mail shares hardly take part.
 */
export class BeliefLearner implements Learner {
  constructor(private readonly table: Float32Array) {}

  vote(slots: readonly number[], shares?: number[]): number {
    const strengths: number[] | undefined = shares && [];
    const { vote, length } = this.#weigh(slots, strengths);
    strengths?.forEach((strength, index) => {
      shares?.push(((this.table[WIDTH * (slots[index] as number) + MEAN] as number) * strength) / length);
    });
    return vote;
  }

  /** Counting changes the strengths, so the earlier vote is of no use. */
  learn(slots: readonly number[], _vote: number, sign: Sign, inDoubt: boolean): void {
    const { table } = this;
    count(table, WIDTH, slots, sign);
    const strengths: number[] = [];
    const { vote, length } = this.#weigh(slots, strengths);
    const loss = 1 - sign * vote;
    if (loss <= 0) return;
    const spreads: number[] = [];
    let variance = 0;
    for (let index = 0; index < slots.length; index++) {
      const strength = strengths[index] as number;
      const spread =
        ((1 - (table[WIDTH * (slots[index] as number) + CERTAINTY] as number)) * strength) / length;
      spreads[index] = spread;
      variance += spread * strength;
    }
    const gain = 1 / (variance / length + (inDoubt ? NOISE_IN_DOUBT : NOISE));
    for (let index = 0; index < slots.length; index++) {
      const row = WIDTH * (slots[index] as number);
      const spread = spreads[index] as number;
      (table[row + MEAN] as number) += sign * loss * gain * spread;
      (table[row + CERTAINTY] as number) += gain * spread * spread;
    }
  }

  /** Dividing by `length` gives the vector of strengths unit length. */
  #weigh(slots: readonly number[], strengths?: number[]): { vote: number; length: number } {
    const { table } = this;
    const { abs, log } = Math;
    const balance = Math.sqrt(imbalanceOf(table));
    let sum = 0;
    let squares = 0;
    for (let index = 0; index < slots.length; index++) {
      const row = WIDTH * (slots[index] as number);
      const ratio =
        ((table[row + 1] as number) / balance + SMOOTHING) / ((table[row] as number) * balance + SMOOTHING);
      const strength = BASE_STRENGTH + abs(log(ratio));
      sum += (table[row + MEAN] as number) * strength;
      squares += strength * strength;
      if (strengths) strengths[index] = strength;
    }
    const length = Math.sqrt(squares) || 1;
    return { vote: sum / length, length };
  }
}
