import type { Outcome } from "./evaluation.ts";

/** What one cut-off costs, in percent of each kind of mail. */
export type RocPoint = [hamLost: number, spamMissed: number];

/** Points closer than this on both logarithmic axes look like one. */
const MIN_STEP = 1.05;

/** The errors at every cut-off from the strictest down, thinned for a plot. Empty without both kinds of mail. */
export function rocPoints(outcomes: readonly Outcome[]): RocPoint[] {
  const ham = outcomes.filter(({ label }) => label === "ham").length;
  const spam = outcomes.length - ham;
  if (ham === 0 || spam === 0) return [];
  const ranked = outcomes.toSorted((a, b) => b.score - a.score);
  let kept: RocPoint = [0, 100];
  const points = [kept];
  const junked = { ham: 0, spam: 0 };
  for (const [index, { label, score }] of ranked.entries()) {
    junked[label]++;
    const next = ranked[index + 1];
    // No cut-off parts equal scores.
    if (next?.score === score) continue;
    const point: RocPoint = [(100 * junked.ham) / ham, (100 * (spam - junked.spam)) / spam];
    if (!next || point[0] > kept[0] * MIN_STEP || point[1] * MIN_STEP < kept[1]) {
      kept = point;
      points.push(point);
    }
  }
  return points;
}
