import type { Excerpt } from "../../mail/excerpt.ts";
import { slotsOf, type View } from "../default/views.ts";

/** The tokens of one view. Each counts for `scale`, which falls with their number. */
export interface Evidence {
  view: View;
  slots: readonly number[];
  scale: number;
}

/** How a message came differs for every user, so the starter reads only these. */
const WEIGHTS: [View, number][] = [
  ["content", 2.5],
  ["opening", 1],
  ["headline", 1.1],
];
/** Keeps a message of a few words from saying too much. */
const EXTRA_TOKENS = 5;
/** Beyond this, more tokens do not thin out the rest, so random words gain a spammer less. */
const MAX_THINNING_TOKENS = 250;
/** Slots are in the order of the text. These many are the subject and the first few sentences. */
const BEGINNING: Partial<Record<View, number>> = { content: 60, opening: 120 };

export function evidenceOf(excerpt: Excerpt, part: "whole" | "beginning" = "whole"): Evidence[] {
  const all = slotsOf(excerpt);
  return WEIGHTS.map(([view, weight]) => {
    const slots = part === "whole" ? all[view] : all[view].slice(0, BEGINNING[view]);
    return {
      view,
      slots,
      scale: weight / Math.sqrt(Math.min(slots.length, MAX_THINNING_TOKENS) + EXTRA_TOKENS),
    };
  });
}
