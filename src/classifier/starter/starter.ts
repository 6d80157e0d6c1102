import { once } from "es-toolkit";
import type { Excerpt } from "../../mail/excerpt.ts";
import { LearningKernel } from "../default/learning-kernel.ts";
import type { Slots, View } from "../default/views.ts";
import { WEIGHT_OF } from "./encoding.ts";
import { evidenceOf } from "./evidence.ts";

type Note = (view: View, slot: number, weight: number) => void;
/** The log-odds of spam, from mail at large. `note`, if given, is told each token's part of them. */
export type Starter = (excerpt: Excerpt, slots: Slots, note?: Note) => number;

/** The weights are fitted to give spam 1 and good mail -1. This is what 1 stands for. */
const LOG_ODDS = 7;

/** `weights` has a character for each slot. */
export function starterOf(weights: string): Starter {
  const loaded = once(() => {
    const kernel = new LearningKernel(WEIGHT_OF.byteLength + weights.length);
    new Float64Array(kernel.memory, kernel.start).set(WEIGHT_OF);
    new TextEncoder().encodeInto(weights, new Uint8Array(kernel.memory, kernel.start + WEIGHT_OF.byteLength));
    return kernel;
  });
  return (_excerpt, all, note) => {
    const kernel = loaded();
    const levels = kernel.start + WEIGHT_OF.byteLength;
    let vote = 0;
    for (const { view, slots, scale } of evidenceOf(all)) {
      vote += kernel.exports.voteByLevels(levels, kernel.load(slots), kernel.start, LOG_ODDS * scale);
      if (note) for (const [index, slot] of slots.entries()) note(view, slot, kernel.shares[index] ?? 0);
    }
    return vote;
  };
}
