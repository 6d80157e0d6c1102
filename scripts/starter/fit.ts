// The most probable weights under a Gaussian prior, with the squared hinge loss, by dual coordinate descent.

import { sumBy } from "es-toolkit";
import { shuffled } from "../../src/classifier/classic/shuffle.ts";
import { SLOT_COUNT } from "../../src/classifier/default/features.ts";
import { encodeWeight } from "../../src/classifier/starter/encoding.ts";
import type { Evidence } from "../../src/classifier/starter/evidence.ts";
import type { Specimen } from "./specimens.ts";

const ROUNDS = 8;
/** By label. A mistake on good mail costs more. */
const NOISE = { ham: 0.6, spam: 1.2 };
/** A token of fewer senders gets no weight, so that the starter says nothing of any one person. */
const MIN_SENDERS = 3;
const BASE_VARIANCE = 0.3;
const SMOOTHING = 0.25;
/** A weight is expected to be this share of its naive Bayes weight, so that no few tokens carry the verdict alone. */
const NAIVE_SHARE = 0.03;
/** A word is evidence twice, in the opening and the content, so a full step would overshoot. */
const DAMPING = 1.3;

/** The starter's table, a character for each slot. */
export function fitStarter(specimens: readonly Specimen[]): string {
  const { means: weights, variances } = priorOf(specimens);
  const terms = specimens.flatMap(({ evidence: whole, passages, sign, importance }) =>
    [whole, ...passages].map((evidence) => ({
      evidence,
      sign,
      // One bad passage would junk a good message, so each counts in full. A spam's passages count as one.
      noise: (sign < 0 ? NOISE.ham : NOISE.spam * (evidence === whole ? 1 : passages.length)) / importance,
      pull: 0,
      curvature: sumBy(evidence, (one) => one.scale * weigh(variances, one)),
    })),
  );
  for (let round = 1; round <= ROUNDS; round++) {
    for (const term of shuffled(terms, round)) {
      const { evidence, sign, noise, pull, curvature } = term;
      const loss = 1 - sign * sumBy(evidence, (one) => weigh(weights, one));
      const step = Math.max(-pull, (loss - noise * pull) / (DAMPING * curvature + noise));
      term.pull += step;
      for (const { slots, scale } of step === 0 ? [] : evidence)
        for (const slot of slots)
          (weights[slot] as number) += sign * step * scale * (variances[slot] as number);
    }
  }
  return Array.from(weights, encodeWeight).join("");
}

function weigh(table: Float64Array, { slots, scale }: Evidence): number {
  let sum = 0;
  for (const slot of slots) sum += table[slot] as number;
  return scale * sum;
}

/** The more one-sided a token's counts are, the larger its weight may be. */
function priorOf(specimens: readonly Specimen[]): { means: Float64Array; variances: Float64Array } {
  const table = (): Float64Array => new Float64Array(SLOT_COUNT);
  const [ham, spam, senders] = [table(), table(), table()];
  const slotsOf = ({ evidence }: Specimen): number[] => evidence.flatMap(({ slots }) => [...slots]);
  for (const specimen of specimens)
    for (const slot of slotsOf(specimen))
      ((specimen.sign > 0 ? spam : ham)[slot] as number) += specimen.importance;
  const bySender = new Map<string, number[]>();
  for (const specimen of specimens)
    bySender.set(specimen.sender, slotsOf(specimen).concat(bySender.get(specimen.sender) ?? []));
  // Made-up mail is nobody's, and is all that the starter sees of many words.
  for (const [sender, slots] of bySender)
    for (const slot of new Set(slots)) (senders[slot] as number) += sender === "" ? MIN_SENDERS : 1;
  const [means, variances] = [table(), table()];
  for (const [slot, count] of senders.entries()) {
    if (count < MIN_SENDERS) continue;
    const naive = Math.log(((spam[slot] as number) + SMOOTHING) / ((ham[slot] as number) + SMOOTHING));
    means[slot] = NAIVE_SHARE * naive;
    variances[slot] = BASE_VARIANCE + Math.abs(naive);
  }
  return { means, variances };
}
