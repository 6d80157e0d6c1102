import type { Label } from "./method.ts";

export type Verdict = Label | "unsure";

/** Chances of spam, in percent. */
export interface Thresholds {
  /** Mail below this is ham. */
  ham: number;
  /** Mail at or above this is spam. */
  spam: number;
}

/** How many received messages of each kind have been learned. */
export type LabelCounts = Record<Label, number>;

export const DEFAULT_THRESHOLDS: Thresholds = { ham: 20, spam: 99 };
/** With fewer examples of either kind, a score says more about what is missing than about the message. */
export const MIN_EXAMPLES = 10;

export function knowsEnough(learned: LabelCounts): boolean {
  return learned.ham >= MIN_EXAMPLES && learned.spam >= MIN_EXAMPLES;
}

export function percentOf(score: number): number {
  return 100 / (1 + Math.exp(-score));
}

export function verdictOf(score: number, thresholds: Thresholds): Verdict {
  const percent = percentOf(score);
  if (percent >= thresholds.spam) return "spam";
  return percent < thresholds.ham ? "ham" : "unsure";
}

export type ThresholdFault = "hamOutOfRange" | "spamOutOfRange" | "crossed";

export function findThresholdFault({ ham, spam }: Thresholds): ThresholdFault | undefined {
  if (!(ham > 0 && ham < 100)) return "hamOutOfRange";
  // Below 50% Thresher would junk mail that it believes is good.
  if (!(spam >= 50 && spam < 100)) return "spamOutOfRange";
  return ham > spam ? "crossed" : undefined;
}
