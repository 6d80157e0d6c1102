import { mapValues } from "es-toolkit";
import { unaidedMethod } from "../../src/classifier/default/method.ts";
import { Engine } from "../../src/classifier/engine.ts";
import type { Lesson } from "../../src/classifier/method.ts";
import { siteOfAddress } from "../../src/classifier/senders/sites.ts";
import { share } from "../../src/cli/terminal.ts";
import { senderOf } from "../../src/mail/excerpt.ts";
import { only } from "../claims/corpus.ts";
import { trained } from "../claims/trials.ts";
import { printTable, type Row } from "../report.ts";
import type { Corpus, Sample } from "./corpus.ts";
import { IMPOSTORS, type Impostor, passFor, received, unvouched } from "./impostors.ts";
import { report } from "./report.ts";
import { cloned, halves, verdictBy } from "./scenarios.ts";

/** So that a few busy senders do not decide the figure. */
const COPIES_OF_A_SENDER = 3;
const MARKED_SENDERS = 40;
const MARKED_COPIES = 5;

/** Whether a copy drew a warning, and whether its sender had used that name before. */
interface Trial {
  isWarned: boolean;
  isNameKnown: boolean;
}

/** Each copy is judged when its original arrives, by an engine that has learned only the good mail before it. */
async function tryCopies(mail: readonly Sample[], impostor: Impostor): Promise<Trial[]> {
  const engine = new Engine(unaidedMethod);
  const earlierNames = new Map<string, string[]>();
  const trials: Trial[] = [];
  for (const original of only("ham", mail)) {
    const { name, address } = original.excerpt.from;
    const names = earlierNames.get(address) ?? [];
    const copy =
      address && names.length > 0 && names.length <= COPIES_OF_A_SENDER && (await impostor(original));
    if (copy) trials.push({ isWarned: isWarnedOf(engine, copy), isNameKnown: names.includes(name) });
    earlierNames.set(address, [...names, name]);
    engine.learn(original);
  }
  return trials;
}

const isWarnedOf = (engine: Engine, { excerpt }: Lesson): boolean =>
  engine.judge(excerpt).warnings.length > 0;
const shareWarned = (trials: Trial[]): string =>
  share(trials.filter(({ isWarned }) => isWarned).length, trials.length);

async function copiesWarnedOf(mail: readonly Sample[]): Promise<Record<string, string>> {
  const trials: Record<string, Trial[]> = {};
  for (const [name, impostor] of Object.entries(IMPOSTORS)) trials[name] = await tryCopies(mail, impostor);
  trials["the real address, no longer vouched for"] = await tryCopies(await allVouchedFor(mail), unvouched);
  const all = Object.values(trials).flat();
  const underKnownName = all.filter(({ isNameKnown }) => isNameKnown);
  return mapValues(
    { ...trials, all, "those under a name that the sender had used": underKnownName },
    shareWarned,
  );
}

function allVouchedFor(mail: readonly Sample[]): Promise<Sample[]> {
  return Promise.all(
    only("ham", mail).map((sample) => {
      const site = siteOfAddress(senderOf(sample.excerpt));
      return received(sample, site, passFor(site));
    }),
  );
}

function goodMailWarnedOf(mail: readonly Lesson[]): Row {
  const engine = new Engine(unaidedMethod);
  let warned = 0;
  for (const lesson of mail) {
    if (lesson.label === "ham" && isWarnedOf(engine, lesson)) warned++;
    engine.learn(lesson);
  }
  return [share(warned, only("ham", mail).length)];
}

/** Known senders' real mail that stays good after the user has called several copies of it spam. */
async function afterMarkingCopies(mail: readonly Sample[], isMarked: typeof isWarnedOf): Promise<Row> {
  const [earlier, later] = halves(mail);
  const engine = trained(unaidedMethod, earlier);
  const known = new Set(only("ham", earlier).map(({ excerpt }) => senderOf(excerpt)));
  const originals = only("ham", later)
    .filter((sample) => verdictBy(engine, sample) === "ham" && known.delete(senderOf(sample.excerpt)))
    .slice(0, MARKED_SENDERS);
  let stillGood = 0;
  for (const original of originals) {
    const marked = cloned(engine);
    for (const impostor of Object.values(IMPOSTORS).slice(0, MARKED_COPIES)) {
      const copy = await impostor(original);
      if (copy && isMarked(marked, copy)) marked.learn(copy);
    }
    if (verdictBy(marked, original) === "ham") stillGood++;
  }
  return [share(stillGood, originals.length)];
}

export async function reportImpersonation(corpora: Corpus[]): Promise<void> {
  const columns: Record<string, string>[] = [];
  for (const { mail } of corpora) columns.push(await copiesWarnedOf(mail));
  printTable("Copies warned of (target: at least 95%)", [
    ["", ...corpora.map(({ name }) => name)],
    ...Object.keys(columns[0] ?? {}).map((kind) => [kind, ...columns.map((column) => column[kind] ?? "")]),
  ]);
  await report(
    "Real good mail warned of (target: at most 0.3%)",
    [""],
    [
      ["in order of arrival", async (mail) => goodMailWarnedOf(mail)],
      ["reversed", async (mail) => goodMailWarnedOf(mail.toReversed())],
      [
        "no warning ever answered",
        async (mail) => goodMailWarnedOf(mail.map((sample) => ({ ...sample, presumed: true }))),
      ],
    ],
    corpora,
  );
  await report(
    `Real mail still called good after up to ${MARKED_COPIES} copies of it were marked as spam`,
    [""],
    [
      ["the copies that drew a warning", (mail) => afterMarkingCopies(mail, isWarnedOf)],
      ["every copy", (mail) => afterMarkingCopies(mail, () => true)],
    ],
    corpora,
  );
}
