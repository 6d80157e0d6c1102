import type { Label } from "./method.ts";
import type { Summary } from "./metrics.ts";
import { percentOf, type Thresholds, verdictOf } from "./verdict.ts";

/** A message's score before it was learned, and what it turned out to be. */
export interface Scored {
  label: Label;
  score: number;
  /** That of its example, by which it can be found. */
  order?: number;
}

/** Each label's chances of spam in percent, ascending, so that trying a threshold takes one binary search. */
export type SortedChances = Record<Label, Float64Array>;

const HAM_CHOICES = [1, 2, 5, 10, 20, 30, 50];
/** None is below 99: a few thousand messages are too few to show that less caution is safe. */
const SPAM_CHOICES = [99, 99.5, 99.9, 99.99];
// In questions put to the user.
const COST_OF_LOST_HAM = 100;
const COST_OF_MISSED_SPAM = 5;

export function sortChances(history: readonly Scored[]): SortedChances {
  const chances: Record<Label, number[]> = { ham: [], spam: [] };
  for (const { label, score } of history) chances[label].push(percentOf(score));
  return { ham: new Float64Array(chances.ham).sort(), spam: new Float64Array(chances.spam).sort() };
}

/** What these thresholds would have done. They must not be crossed. */
export function preview(
  { ham, spam }: SortedChances,
  thresholds: Thresholds,
): Pick<Summary, "hamLost" | "spamMissed" | "unsure"> {
  const countUnsure = (chances: Float64Array): number =>
    countBelow(chances, thresholds.spam) - countBelow(chances, thresholds.ham);
  return {
    hamLost: ham.length - countBelow(ham, thresholds.spam),
    spamMissed: countBelow(spam, thresholds.ham),
    unsure: countUnsure(ham) + countUnsure(spam),
  };
}

/** The cheapest thresholds on this history. `usual` stands unless others do clearly better. */
export function recommendThresholds(history: readonly Scored[], usual: Thresholds): Thresholds {
  const chances = sortChances(history);
  const costOf = (thresholds: Thresholds): number => {
    const { hamLost, spamMissed, unsure } = preview(chances, thresholds);
    return COST_OF_LOST_HAM * hamLost + COST_OF_MISSED_SPAM * spamMissed + unsure;
  };
  let best = { thresholds: usual, cost: costOf(usual) - COST_OF_MISSED_SPAM };
  for (const spam of SPAM_CHOICES) {
    for (const ham of HAM_CHOICES) {
      const cost = costOf({ ham, spam });
      if (cost < best.cost) best = { thresholds: { ham, spam }, cost };
    }
  }
  return best.thresholds;
}

/** The good mail that these thresholds would have moved to Spam, and the spam that they would have called good. */
export function mistakesOf(history: readonly Scored[], thresholds: Thresholds): Record<Label, Scored[]> {
  const judgedAs = (label: Label, verdict: Label): Scored[] =>
    history.filter((scored) => scored.label === label && verdictOf(scored.score, thresholds) === verdict);
  return { ham: judgedAs("ham", "spam"), spam: judgedAs("spam", "ham") };
}

export const PRESETS = ["careful", "balanced", "strict"] as const;

/** Around a method's `usual` thresholds: a tenth of their risk to good mail, the same, and five times as much. */
export function presetsAround(usual: Thresholds): Record<(typeof PRESETS)[number], Thresholds> {
  const risking = (factor: number): number =>
    Math.max(50, Number((100 - factor * (100 - usual.spam)).toFixed(6)));
  return {
    careful: { ham: usual.ham, spam: risking(0.1) },
    balanced: usual,
    strict: { ham: usual.ham / 2, spam: risking(5) },
  };
}

function countBelow(ascending: Float64Array, limit: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ascending[middle] as number) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
