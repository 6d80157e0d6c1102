// The most probable weights under a Gaussian prior, with the squared hinge loss, by dual coordinate descent.

import { sumBy } from "es-toolkit";
import { shuffled } from "../../src/classifier/classic/shuffle.ts";
import { SLOT_COUNT } from "../../src/classifier/default/features.ts";
import { encodeWeight } from "../../src/classifier/starter/encoding.ts";
import type { Evidence } from "../../src/classifier/starter/evidence.ts";
import type { Specimen } from "./specimens.ts";

const ROUNDS = 8;
const NOISE = 0.5;
/** A token of fewer senders gets no weight, so that the starter says nothing of any one person. */
const MIN_SENDERS = 3;
const BASE_VARIANCE = 0.3;
const SMOOTHING = 0.5;
/** A word is evidence twice, in the opening and the content, so a full step would overshoot. */
const DAMPING = 1.3;

/** The starter's table, a character for each slot. */
export function fitStarter(specimens: readonly Specimen[]): string {
  const variances = priorVariances(specimens);
  const weights = new Float64Array(SLOT_COUNT);
  const terms = specimens.map((specimen) => ({
    ...specimen,
    pull: 0,
    curvature: sumBy(specimen.evidence, (one) => one.scale * weigh(variances, one)),
  }));
  for (let round = 1; round <= ROUNDS; round++) {
    for (const term of shuffled(terms, round)) {
      const { evidence, sign, importance, pull, curvature } = term;
      const noise = NOISE / importance;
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
function priorVariances(specimens: readonly Specimen[]): Float64Array {
  const table = (): Float64Array => new Float64Array(SLOT_COUNT);
  const [ham, spam, senders] = [table(), table(), table()];
  const slotsOf = ({ evidence }: Specimen): number[] => evidence.flatMap(({ slots }) => slots);
  for (const specimen of specimens)
    for (const slot of slotsOf(specimen))
      ((specimen.sign > 0 ? spam : ham)[slot] as number) += specimen.importance;
  const bySender = new Map<string, number[]>();
  for (const specimen of specimens)
    bySender.set(specimen.sender, slotsOf(specimen).concat(bySender.get(specimen.sender) ?? []));
  // Made-up mail is nobody's, and is all that the starter sees of many words.
  for (const [sender, slots] of bySender)
    for (const slot of new Set(slots)) (senders[slot] as number) += sender === "" ? MIN_SENDERS : 1;
  return senders.map((count, slot) => {
    const ratio = ((spam[slot] as number) + SMOOTHING) / ((ham[slot] as number) + SMOOTHING);
    return count < MIN_SENDERS ? 0 : BASE_VARIANCE + Math.abs(Math.log(ratio));
  });
}
