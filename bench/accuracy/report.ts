import { unaidedMethod } from "../../src/classifier/default/method.ts";
import type { Outcome } from "../../src/classifier/evaluation.ts";
import { summarize } from "../../src/classifier/metrics.ts";
import { percentOf, type Verdict } from "../../src/classifier/verdict.ts";
import { percent } from "../../src/cli/terminal.ts";
import { only } from "../claims/corpus.ts";
import { trained } from "../claims/trials.ts";
import { printTable, type Row } from "../report.ts";
import { ATTACKS } from "./attacks.ts";
import type { Corpus, Sample } from "./corpus.ts";
import { rankingError } from "./peers.ts";
import {
  ARRANGEMENTS,
  afterOneClick,
  afterStart,
  cjkCorrespondence,
  cloned,
  friendsQuotingSpam,
  halves,
  run,
  verdictBy,
} from "./scenarios.ts";

/** A row's name, and how to measure its cells on one corpus. */
type Measure = [name: string, cells: (mail: Sample[]) => Promise<Row>];

const BANDS = [0, 0.1, 1, 20, 50, 90, 99, 99.9, 100];

export async function report(
  title: string,
  columns: string[],
  measures: Measure[],
  corpora: Corpus[],
): Promise<void> {
  const rows: Row[] = [
    ["", ...corpora.flatMap(({ name }) => columns.map((column) => `${name} ${column}`.trim()))],
  ];
  for (const [name, cells] of measures) {
    const row: Row = [name];
    for (const { mail } of corpora) row.push(...(await cells(mail)));
    rows.push(row);
  }
  printTable(title, rows);
}

export function inUse(outcomes: Outcome[]): Row {
  const { ham, spam, hamLost, spamMissed, unsure } = summarize(outcomes);
  return [
    `${hamLost} (${percent(hamLost, ham)})`,
    `${spamMissed} (${percent(spamMissed, spam)})`,
    percent(unsure, ham + spam),
  ];
}

function tally(verdicts: Verdict[]): Row {
  return [
    (["ham", "unsure", "spam"] as const)
      .map((wanted) => verdicts.filter((verdict) => verdict === wanted).length)
      .join(" / "),
  ];
}

const caught = (verdicts: Verdict[]): string =>
  percent(verdicts.filter((verdict) => verdict === "spam").length, verdicts.length);

/** The share of the later half's spam that is junked by a model that goes on learning, and by one that does not. */
async function catchRates(mail: Sample[], attack: (typeof ATTACKS)[string]): Promise<Row> {
  const [earlier, later] = halves(mail);
  const ham = only("ham", earlier);
  const attacked = await Promise.all(
    later.map((sample) => (sample.label === "spam" ? attack(sample, ham) : sample)),
  );
  const engine = trained(unaidedMethod, earlier);
  const outcomes = await run(attacked, "full", cloned(engine));
  return [
    caught(only("spam", outcomes).map(({ verdict }) => verdict)),
    caught(only("spam", attacked).map((spam) => verdictBy(engine, spam))),
  ];
}

async function calibration(mail: Sample[], from: number, below: number): Promise<Row> {
  return [await run(mail), await run(mail, "corrections")].map((outcomes) => {
    const band = outcomes.filter(
      ({ score }) => percentOf(score) >= from && (percentOf(score) < below || below === 100),
    );
    return `${percent(summarize(band).spam, band.length)} of ${band.length}`;
  });
}

export async function reportAccuracy(corpora: Corpus[]): Promise<void> {
  const arrangements = Object.entries({ "in order of arrival": (mail: Sample[]) => mail, ...ARRANGEMENTS });
  await report(
    "1-ROCA%, always told",
    [""],
    arrangements.map(([name, arrange]) => [name, async (mail) => [rankingError(await run(arrange(mail)))]]),
    corpora,
  );

  const firstRun = { ham: 500, spam: 250 };
  const uses: [string, (mail: Sample[]) => Promise<Outcome[]>][] = [
    ["`corrections`", (mail) => run(mail, "corrections")],
    ["`corrections`, reversed", (mail) => run(mail.toReversed(), "corrections")],
    [
      "`corrections`, after 2,000 ham and 20 spam",
      (mail) => afterStart(mail, { ham: 2000, spam: 20 }, "corrections"),
    ],
    [
      "`corrections`, after 20 ham and 1,500 spam",
      (mail) => afterStart(mail, { ham: 20, spam: 1500 }, "corrections"),
    ],
    ["`lazy`", (mail) => run(mail, "lazy")],
    ["`lazy`, after 500 ham and 250 spam", (mail) => afterStart(mail, firstRun, "lazy")],
    ["`lazy-no-habits`, after 500 ham and 250 spam", (mail) => afterStart(mail, firstRun, "lazy-no-habits")],
    ["`noisy`", (mail) => run(mail, "noisy")],
  ];
  await report(
    "At the default thresholds",
    ["ham lost", "spam missed", "unsure"],
    uses.map(([name, use]) => [name, async (mail) => inUse(await use(mail))]),
    corpora,
  );

  await report(
    "Share of spam among messages with each score",
    ["`full`", "`corrections`"],
    BANDS.slice(1).map((below, index) => [
      `${BANDS[index]} to ${below}%`,
      (mail) => calibration(mail, BANDS[index] as number, below),
    ]),
    corpora,
  );

  const clicked = async (mail: Sample[], contrary: boolean): Promise<Row> =>
    Object.values(await afterOneClick(mail, contrary)).map(
      (right) => `${right.filter(Boolean).length} of ${right.length}`,
    );
  await report(
    "Near copies judged rightly after one click",
    ["Not Spam", "Spam"],
    [
      ["correcting an error or an unsure", (mail) => clicked(mail, false)],
      ["overruling a sure, right verdict", (mail) => clicked(mail, true)],
    ],
    corpora,
  );

  const attacks = Object.entries({ unchanged: async (spam: Sample) => spam, ...ATTACKS });
  await report(
    "Later spam junked",
    ["learning", "frozen"],
    attacks.map(([name, attack]) => [name, (mail) => catchRates(mail, attack)]),
    corpora,
  );

  await report(
    "Good mail that looks like spam: ham / unsure / spam",
    [""],
    [
      ["a known sender quotes a spam", async (mail) => tally(await friendsQuotingSpam(mail, "> "))],
      ["a known sender pastes a spam", async (mail) => tally(await friendsQuotingSpam(mail, ""))],
      [
        "CJK correspondence",
        async (mail) => tally((await cjkCorrespondence(mail)).map(({ verdict }) => verdict)),
      ],
    ],
    corpora,
  );
}
