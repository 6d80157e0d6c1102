import type { Label } from "./method.ts";
import { type Summary, summarize } from "./metrics.ts";
import { type Thresholds, verdictOf } from "./verdict.ts";

/** A message's score before it was learned, and what it turned out to be. */
export interface Scored {
  label: Label;
  score: number;
}

const HAM_CHOICES = [1, 2, 5, 10, 20, 30, 50];
/** None is below 99: a few thousand messages are too few to show that less caution is safe. */
const SPAM_CHOICES = [99, 99.5, 99.9, 99.99];
// In questions put to the user.
const COST_OF_LOST_HAM = 100;
const COST_OF_MISSED_SPAM = 5;

export function preview(history: readonly Scored[], thresholds: Thresholds): Summary {
  return summarize(history.map((scored) => ({ ...scored, verdict: verdictOf(scored.score, thresholds) })));
}

/** The cheapest thresholds on this history. `usual` stands unless others do clearly better. */
export function recommendThresholds(history: readonly Scored[], usual: Thresholds): Thresholds {
  const costOf = (thresholds: Thresholds): number => {
    const { hamLost, spamMissed, unsure } = preview(history, thresholds);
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
