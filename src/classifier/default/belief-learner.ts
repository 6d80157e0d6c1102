import { SLOT_COUNT } from "../features.ts";
import { count, imbalanceOf, type Learner, type Sign } from "./learner.ts";

/** For each slot the mean of its weight, then how far the variance has fallen from 1. */
export const BELIEFS_LENGTH = 2 * SLOT_COUNT;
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
  constructor(
    private readonly counts: Float32Array,
    private readonly beliefs: Float32Array,
  ) {}

  vote(slots: readonly number[], shares?: number[]): number {
    return this.#vote(slots, this.#strengths(slots), shares);
  }

  learn(slots: readonly number[], sign: Sign, inDoubt: boolean): void {
    const { beliefs } = this;
    count(this.counts, slots, sign);
    const strengths = this.#strengths(slots);
    const loss = 1 - sign * this.#vote(slots, strengths);
    if (loss <= 0) return;
    const { values, length } = strengths;
    const spreads: number[] = [];
    let variance = 0;
    for (let index = 0; index < slots.length; index++) {
      const strength = values[index] as number;
      const spread = ((1 - (beliefs[2 * (slots[index] as number) + 1] as number)) * strength) / length;
      spreads[index] = spread;
      variance += spread * strength;
    }
    const gain = 1 / (variance / length + (inDoubt ? NOISE_IN_DOUBT : NOISE));
    for (let index = 0; index < slots.length; index++) {
      const at = 2 * (slots[index] as number);
      const spread = spreads[index] as number;
      (beliefs[at] as number) += sign * loss * gain * spread;
      (beliefs[at + 1] as number) += gain * spread * spread;
    }
  }

  #vote(slots: readonly number[], { values, length }: Strengths, shares?: number[]): number {
    const { beliefs } = this;
    let sum = 0;
    for (let index = 0; index < slots.length; index++) {
      const weight = (beliefs[2 * (slots[index] as number)] as number) * (values[index] as number);
      sum += weight;
      shares?.push(weight / length);
    }
    return sum / length;
  }

  #strengths(slots: readonly number[]): Strengths {
    const { counts } = this;
    const { abs, log } = Math;
    const balance = Math.sqrt(imbalanceOf(counts));
    const values: number[] = [];
    let squares = 0;
    for (let index = 0; index < slots.length; index++) {
      const at = 2 * (slots[index] as number);
      const ratio =
        ((counts[at + 1] as number) / balance + SMOOTHING) / ((counts[at] as number) * balance + SMOOTHING);
      const strength = BASE_STRENGTH + abs(log(ratio));
      values[index] = strength;
      squares += strength * strength;
    }
    return { values, length: Math.sqrt(squares) || 1 };
  }
}

interface Strengths {
  values: number[];
  /** Dividing by it gives the message's vector unit length. */
  length: number;
}
