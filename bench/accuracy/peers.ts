import type { Outcome } from "../../src/classifier/evaluation.ts";
import { simulatedUser } from "../../src/classifier/feedback.ts";
import { summarize } from "../../src/classifier/metrics.ts";
import { rocPoints } from "../../src/classifier/roc.ts";
import { evaluateBogofilter } from "../bogofilter.ts";
import { evaluateBuiltInFilter } from "../built-in-filter.ts";
import { printTable, saveChart } from "../report.ts";
import type { Corpus } from "./corpus.ts";
import { run } from "./scenarios.ts";

const CURVE_STEP = 100;

export const rankingError = (outcomes: Outcome[]): string =>
  summarize(outcomes).rankingErrorPercent.toFixed(4);

export async function reportPeers({ name, mail }: Corpus): Promise<void> {
  const careless = simulatedUser("noisy");
  const filters: [string, Outcome[], Outcome[]?][] = [
    ["Thresher", await run(mail), await run(mail, "noisy")],
    ["bogofilter", evaluateBogofilter(mail), evaluateBogofilter(mail, (outcome) => careless(outcome)?.label)],
    ["Thunderbird's filter", await evaluateBuiltInFilter(mail)],
  ];
  printTable(`${name}: 1-ROCA% beside its peers`, [
    ["filter", "always told", "3% of answers wrong"],
    ...filters.map(([filter, told, noisy]) => [filter, rankingError(told), noisy ? rankingError(noisy) : ""]),
  ]);
  saveChart(`roc ${name}`, {
    title: `${name}: errors at every threshold`,
    x: { title: "ham lost (%)", scale: "log", range: [0.01, 100] },
    y: { title: "spam missed (%)", scale: "log", range: [0.01, 100] },
    series: filters.map(([filter, outcomes]) => ({ name: filter, points: rocPoints(outcomes) })),
  });
  saveChart(`learning ${name}`, {
    title: `${name}: learning curve`,
    x: { title: "messages seen", scale: "linear" },
    y: { title: "1-ROCA% so far", scale: "log", range: [0.001, 100] },
    series: filters.map(([filter, outcomes]) => ({ name: filter, points: learningCurve(outcomes) })),
  });
}

function learningCurve(outcomes: Outcome[]): [number, number][] {
  const points: [number, number][] = [];
  for (let seen = CURVE_STEP; seen <= outcomes.length; seen += CURVE_STEP) {
    points.push([seen, summarize(outcomes.slice(0, seen)).rankingErrorPercent]);
  }
  return points.filter(([, error]) => !Number.isNaN(error));
}
