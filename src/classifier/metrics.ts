import type { Outcome } from "./evaluation.ts";

export interface Summary {
  ham: number;
  spam: number;
  /** 1-ROCA%: the share of (ham, spam) pairs ranked the wrong way round. NaN without both kinds. */
  rankingErrorPercent: number;
  hamLost: number;
  spamMissed: number;
  unsure: number;
}

export function summarize(outcomes: readonly Outcome[]): Summary {
  const count = (test: (outcome: Outcome) => boolean): number => outcomes.filter(test).length;
  const ham = count(({ label }) => label === "ham");
  const spam = outcomes.length - ham;
  return {
    ham,
    spam,
    rankingErrorPercent: (100 * countMisrankedPairs(outcomes)) / (ham * spam),
    hamLost: count(({ label, verdict }) => label === "ham" && verdict === "spam"),
    spamMissed: count(({ label, verdict }) => label === "spam" && verdict === "ham"),
    unsure: count(({ verdict }) => verdict === "unsure"),
  };
}

/** Ties count half. */
function countMisrankedPairs(outcomes: readonly Outcome[]): number {
  const byScore = new Map<number, { ham: number; spam: number }>();
  for (const { label, score } of outcomes) {
    const tied = byScore.get(score) ?? { ham: 0, spam: 0 };
    tied[label]++;
    byScore.set(score, tied);
  }
  let spamBelow = 0;
  let pairs = 0;
  for (const [, { ham, spam }] of [...byScore].sort(([a], [b]) => a - b)) {
    pairs += ham * (spamBelow + spam / 2);
    spamBelow += spam;
  }
  return pairs;
}
