import { BELIEFS_WIDTH } from "../../kernel/learning/codes.ts";
import { count, imbalanceOf, type Learner, type Sign, tableLength } from "./learner.ts";
import type { LearningKernel } from "./learning-kernel.ts";

export const BELIEFS_LENGTH = tableLength(BELIEFS_WIDTH);
/** The variance of the noise in a label. */
const NOISE = 0.05;
const NOISE_IN_DOUBT = 4;

/** A Gaussian belief about each weight. `src/kernel/learning/beliefs.ts` has the arithmetic. */
export class BeliefLearner implements Learner {
  constructor(
    private readonly kernel: LearningKernel,
    private readonly table: Float32Array,
  ) {}

  vote(slots: Int32Array): number {
    const { kernel, table } = this;
    return kernel.exports.voteByBeliefs(table.byteOffset, kernel.load(slots), imbalanceOf(table));
  }

  /** Counting changes the strengths, so the earlier vote is of no use. */
  learn(slots: Int32Array, _vote: number, sign: Sign, inDoubt: boolean): void {
    const { kernel, table } = this;
    count(kernel, table, BELIEFS_WIDTH, slots, sign);
    const loss = 1 - sign * this.vote(slots);
    if (loss > 0)
      kernel.exports.shiftBeliefs(
        table.byteOffset,
        kernel.load(slots),
        sign * loss,
        inDoubt ? NOISE_IN_DOUBT : NOISE,
      );
  }
}
