import type { Excerpt } from "../../mail/excerpt.ts";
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
  return (_excerpt, all, note) => {
    let vote = 0;
    for (const { view, slots, scale } of evidenceOf(all)) {
      const factor = LOG_ODDS * scale;
      for (let index = 0; index < slots.length; index++) {
        const slot = slots[index] as number;
        const weight = factor * (WEIGHT_OF[weights.charCodeAt(slot)] as number);
        note?.(view, slot, weight);
        vote += weight;
      }
    }
    return vote;
  };
}
