import type { Excerpt } from "../../mail/excerpt.ts";
import type { View } from "../default/views.ts";
import { WEIGHT_OF } from "./encoding.ts";
import { type Evidence, evidenceOf } from "./evidence.ts";

type Note = (view: View, slot: number, weight: number) => void;
/** The log-odds of spam, from mail at large. `note`, if given, is told each token's part of them. */
export type Starter = (excerpt: Excerpt, note?: Note) => number;

/** The weights are fitted to give spam 1 and good mail -1. This is what 1 stands for. */
const LOG_ODDS = 7;
/** Good text pasted after a spam must not excuse it. So a beginning that scores `from` counts alone, at `share`. */
const BAD_BEGINNING = { from: 2, share: 0.9 };

/** `weights` has a character for each slot. */
export function starterOf(weights: string): Starter {
  const weigh = (evidence: readonly Evidence[], share = 1, note?: Note): number => {
    let vote = 0;
    for (const { view, slots, scale } of evidence) {
      const factor = LOG_ODDS * share * scale;
      for (let index = 0; index < slots.length; index++) {
        const slot = slots[index] as number;
        const weight = factor * (WEIGHT_OF[weights.charCodeAt(slot)] as number);
        note?.(view, slot, weight);
        vote += weight;
      }
    }
    return vote;
  };
  return (excerpt, note) => {
    const { from, share } = BAD_BEGINNING;
    const [whole, beginning] = [evidenceOf(excerpt), evidenceOf(excerpt, "beginning")];
    const [vote, firstVote] = [weigh(whole), weigh(beginning)];
    if (firstVote >= from && share * firstVote > vote) return weigh(beginning, share, note);
    return note ? weigh(whole, 1, note) : vote;
  };
}
