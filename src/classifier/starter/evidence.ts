import type { Slots, View } from "../default/views.ts";

/** The tokens of one view. Each counts for `scale`, which falls with their number. */
export interface Evidence {
  view: View;
  slots: Int32Array;
  scale: number;
}

/** How a message came differs for every user, so the starter reads only these. */
const WEIGHTS: [View, number][] = [
  ["content", 2.5],
  ["opening", 1],
  ["headline", 1.6],
];
/** Keeps a message of a few words from saying too much. */
const EXTRA_TOKENS = 5;

export function evidenceOf(all: Slots): Evidence[] {
  return WEIGHTS.map(([view, weight]) => ({
    view,
    slots: all[view],
    scale: weight / Math.sqrt(all[view].length + EXTRA_TOKENS),
  }));
}
