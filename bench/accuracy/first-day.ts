// The method as it is shipped, but with a starter that has not seen the sender of the message it judges.

import { methodWith } from "../../src/classifier/default/method.ts";
import { Engine } from "../../src/classifier/engine.ts";
import type { Lesson, Method } from "../../src/classifier/method.ts";
import type { Verdict } from "../../src/classifier/verdict.ts";
import { percent } from "../../src/cli/terminal.ts";
import { only } from "../claims/corpus.ts";
import { printTable, type Row } from "../report.ts";
import { ATTACKS } from "./attacks.ts";
import type { Corpus, Sample } from "./corpus.ts";
import {
  afterFirstRun,
  FOLDERS,
  type Folders,
  sorted,
  withGoodMailInJunk,
  withOnlyPatches,
} from "./folders.ts";
import { heldOutStarter } from "./held-out.ts";
import { rankingError } from "./peers.ts";
import { inUse, report } from "./report.ts";
import { halves, run } from "./scenarios.ts";

const FILLERS = Object.entries(ATTACKS).filter(([name]) => /dictionary|visible/.test(name));

function shares(engine: Engine, mail: readonly Lesson[]): Record<Exclude<Verdict, "ham">, string> {
  const verdicts = mail.map(({ excerpt }) => engine.judge(excerpt).verdict);
  const shareOf = (wanted: Verdict): string =>
    percent(verdicts.filter((verdict) => verdict === wanted).length, verdicts.length);
  return { spam: shareOf("spam"), unsure: shareOf("unsure") };
}

/** For the spam and then the good mail that follows: the share junked, and the share tagged. */
function afterFolders(method: Method, folders: Folders, labels: Lesson["label"][] = ["spam", "ham"]): Row {
  const engine = afterFirstRun(method, folders);
  return labels.map((label) => {
    const { spam, unsure } = shares(engine, only(label, folders.later));
    return `${spam} / ${unsure}`;
  });
}

/** A row for the other corpora's good mail, if this one can fill an Inbox with patches. */
function afterPatches(method: Method, learned: Corpus, corpora: Corpus[]): Row[] {
  const folders = withOnlyPatches(learned.mail);
  if (!folders) return [];
  const cells = corpora.flatMap(({ mail }) =>
    mail === learned.mail ? [""] : afterFolders(method, { ...folders, later: mail }, ["ham"]),
  );
  return [[`only the patches of ${learned.name}`, ...cells]];
}

async function catchOnFirstContact(
  method: Method,
  mail: Sample[],
  attack?: (typeof ATTACKS)[string],
): Promise<Row> {
  const [earlier, later] = halves(mail);
  const ham = only("ham", earlier);
  const attacked = await Promise.all(only("spam", later).map((spam) => attack?.(spam, ham) ?? spam));
  return afterFolders(method, sorted(earlier, attacked), ["spam"]);
}

export async function reportFirstDay(corpora: Corpus[]): Promise<void> {
  const method = methodWith(await heldOutStarter(corpora.map(({ mail }) => mail)), "held-out");
  await report(
    "With the starter: 1-ROCA%, always told",
    [""],
    [["in order of arrival", async (mail) => [rankingError(await run(mail, "full", new Engine(method)))]]],
    corpora,
  );
  await report(
    "With the starter: at the default thresholds",
    ["ham lost", "spam missed", "unsure"],
    (["corrections", "lazy"] as const).map((feedback) => [
      `\`${feedback}\``,
      async (mail) => inUse(await run(mail, feedback, new Engine(method))),
    ]),
    corpora,
  );
  await report(
    "After a first run: junked / tagged",
    ["spam", "good"],
    Object.entries(FOLDERS).map(([name, arrange]) => [
      name,
      async (mail) => afterFolders(method, arrange(mail)),
    ]),
    corpora,
  );
  await report(
    "A sixth of Junk is good mail: junked / tagged",
    [""],
    [["those senders' later mail", async (mail) => afterFolders(method, withGoodMailInJunk(mail), ["ham"])]],
    corpora,
  );
  printTable("New kinds of good mail: junked / tagged", [
    ["Learned as folders", ...corpora.map(({ name }) => name)],
    ...corpora.map((learned) => [
      learned.name,
      ...corpora.flatMap(({ mail }) => {
        const folders = mail === learned.mail ? sorted(...halves(mail)) : sorted(learned.mail, mail);
        return afterFolders(method, folders, ["ham"]);
      }),
    ]),
    ...corpora.flatMap((learned) => afterPatches(method, learned, corpora)),
  ]);
  await report(
    "With the starter: spam on first contact, junked / tagged",
    [""],
    [["unchanged", undefined] as const, ...FILLERS].map(([name, attack]) => [
      name,
      (mail) => catchOnFirstContact(method, mail, attack),
    ]),
    corpora,
  );
}
