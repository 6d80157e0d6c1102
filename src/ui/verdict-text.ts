import type { Ruling } from "../classifier/sender-rules.ts";
import { percentOf } from "../classifier/verdict.ts";
import { percentText, t } from "../i18n.ts";
import type { StoredJudgement } from "../storage/schema.ts";
import { isolated } from "./inserts.ts";

/** Never claims certainty, and keeps the digits that matter next to 100%. */
export function chanceText(score: number): string {
  const percent = percentOf(score);
  if (percent < 0.1) return `<${percentText(0.1)}`;
  if (percent > 99.9) return `>${percentText(99.9)}`;
  return percentText(Math.floor(percent * 10) / 10);
}

export function rulingText({ reason, pattern }: Ruling): string {
  return t(`ruling_${reason}`, isolated(pattern));
}

/** Beside "unsure" a bare percentage would read as how unsure, so it always says what it is the chance of. */
export function judgementText({ verdict, score, ruling, warned }: StoredJudgement): string {
  const name = t(`verdict_${verdict}`);
  if (ruling) return t("verdictBecause", name, rulingText(ruling));
  // A good copy of good mail scores as good.
  if (warned) return t("verdictBecause", name, t("warningTitle"));
  return t("verdictWithChance", name, chanceText(score));
}
