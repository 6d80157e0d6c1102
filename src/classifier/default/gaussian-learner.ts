import { SLOT_COUNT } from "../features.ts";
import type { Label } from "../method.ts";
import { type Learner, logOdds, signOf } from "./learner.ts";

/** The variance of the noise in a label. */
const NOISE = 0.2;
/** The log-odds that a margin of 1 stands for. */
const SCALE = 4;

/** A Gaussian belief about each weight, updated as in AROW: rare tokens move fast, well-known ones slowly. */
export class GaussianLearner implements Learner {
  static readonly STATE_LENGTH = 2 * SLOT_COUNT;

  /** For each slot the mean, then how far the variance has fallen from 1. */
  constructor(private readonly state: Float32Array) {}

  weight(slot: number): number {
    return SCALE * (this.state[2 * slot] ?? 0);
  }

  learn(slots: ReadonlySet<number>, label: Label): void {
    const { state } = this;
    const sign = signOf(label);
    const loss = 1 - (sign * logOdds(this, slots)) / SCALE;
    if (loss <= 0 || slots.size === 0) return;
    let totalVariance = 0;
    for (const slot of slots) totalVariance += 1 - (state[2 * slot + 1] ?? 0);
    const gain = 1 / (totalVariance / slots.size + NOISE);
    const step = (sign * loss * gain) / Math.sqrt(slots.size);
    for (const slot of slots) {
      const variance = 1 - (state[2 * slot + 1] ?? 0);
      state[2 * slot] = (state[2 * slot] ?? 0) + step * variance;
      state[2 * slot + 1] = 1 - variance + (gain * variance * variance) / slots.size;
    }
  }
}
