import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Outcome } from "../../src/classifier/evaluation.ts";
import { simulatedUser } from "../../src/classifier/feedback.ts";
import { summarize } from "../../src/classifier/metrics.ts";
import { rocPoints } from "../../src/classifier/roc.ts";
import { evaluateBogofilter } from "../bogofilter.ts";
import { evaluateBuiltInFilter } from "../built-in-filter.ts";
import { printTable, saveChart } from "../report.ts";
import type { Corpus, Sample } from "./corpus.ts";
import { run } from "./scenarios.ts";

const CURVE_STEP = 100;
const KEPT_OUTCOMES = ".cache/peers";

const PEERS = {
  bogofilter: (mail: Sample[]) => evaluateBogofilter(mail),
  "bogofilter-noisy": (mail: Sample[]) => {
    const careless = simulatedUser("noisy");
    return evaluateBogofilter(mail, (outcome) => careless(outcome)?.label);
  },
  "built-in": evaluateBuiltInFilter,
};

/** The peers take minutes and do not change with Thresher, so their outcomes are kept for each index. */
async function runPeer(peer: keyof typeof PEERS, mail: Sample[]): Promise<Outcome[]> {
  const index = hash("sha1", mail.map(({ label, path }) => label + path).join());
  const file = `${KEPT_OUTCOMES}/${peer}-${index}.json`;
  if (!existsSync(file)) {
    const outcomes = await PEERS[peer](mail);
    mkdirSync(KEPT_OUTCOMES, { recursive: true });
    writeFileSync(file, JSON.stringify(outcomes));
  }
  return JSON.parse(readFileSync(file, "utf8"));
}

export const rankingError = (outcomes: Outcome[]): string =>
  summarize(outcomes).rankingErrorPercent.toFixed(4);

export async function reportPeers({ name, mail }: Corpus): Promise<void> {
  const filters: [string, Outcome[], Outcome[]?][] = [
    ["Thresher", await run(mail), await run(mail, "noisy")],
    ["bogofilter", await runPeer("bogofilter", mail), await runPeer("bogofilter-noisy", mail)],
    ["Thunderbird's filter", await runPeer("built-in", mail)],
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
