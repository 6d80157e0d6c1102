import browser from "webextension-polyfill";
import type { Ruling } from "../classifier/sender-rules.ts";
import { percentOf } from "../classifier/verdict.ts";
import { t } from "../i18n.ts";
import type { StoredJudgement } from "../storage/schema.ts";
import { isolated } from "./inserts.ts";

/** Never claims certainty, and keeps the digits that matter next to 100%. */
export function chanceText(score: number): string {
  const percent = percentOf(score);
  const { format } = new Intl.NumberFormat(browser.i18n.getUILanguage(), {
    style: "percent",
    maximumFractionDigits: 1,
  });
  if (percent < 0.1) return `<${format(0.001)}`;
  if (percent > 99.9) return `>${format(0.999)}`;
  return format(Math.floor(percent * 10) / 1000);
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
