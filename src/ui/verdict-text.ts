import { percentOf } from "../classifier/verdict.ts";
import { t } from "../i18n.ts";
import type { StoredJudgement } from "../storage/schema.ts";

/** Never claims certainty, and keeps the digits that matter next to 100%. */
export function chanceText(score: number): string {
  const percent = percentOf(score);
  if (percent < 0.1) return `<${(0.1).toLocaleString()}%`;
  if (percent > 99.9) return `>${(99.9).toLocaleString()}%`;
  return `${(Math.floor(percent * 10) / 10).toLocaleString()}%`;
}

export function judgementText({ verdict, score, ruling, warned }: StoredJudgement): string {
  // A good copy of good mail scores as good.
  const reason = ruling
    ? t(`ruling_${ruling.reason}`, ruling.pattern)
    : warned
      ? t("warned")
      : chanceText(score);
  return `${t(`verdict_${verdict}`)} (${reason})`;
}
