import "fake-indexeddb/auto";
import { range } from "es-toolkit";
import { unaidedMethod } from "../src/classifier/default/method.ts";
import type { Engine } from "../src/classifier/engine.ts";
import { openDatabase } from "../src/storage/database.ts";
import { examplesAfter, totalOf } from "../src/storage/examples.ts";
import type { Example } from "../src/storage/schema.ts";
import { Trainer } from "../src/storage/trainer.ts";
import { randomWords } from "./accuracy/attacks.ts";
import type { Corpus, Sample } from "./accuracy/corpus.ts";
import { rankingError } from "./accuracy/peers.ts";
import { printTable, type Row } from "./report.ts";

const YEARS = 5;
const EXAMPLES_A_MONTH = 750;

/** Five years of lessons, made by repeating two thirds of a corpus with fresh words. The other third is the test. */
export async function reportStorage({ name, mail }: Corpus): Promise<void> {
  const taught = mail.filter((_, index) => index % 3 !== 0);
  const unseen = mail.filter((_, index) => index % 3 === 0);
  const db = await openDatabase(name);
  const trainer = await Trainer.open(db, unaidedMethod);
  let clock = 0;
  const nextExample = (): Example => {
    // A prime step mixes ham and spam, whatever their order in the corpus.
    const { label, excerpt } = taught[(++clock * 7919) % taught.length] as Sample;
    const fresh = { ...excerpt, text: `${randomWords(20)}\n${excerpt.text}` };
    return {
      fingerprint: String(clock),
      label,
      teacher: label === "ham" ? "habit" : "user",
      taughtAt: clock,
      order: clock,
      excerpt: fresh,
    };
  };
  const errorOf = (engine: Pick<Engine, "score">): string =>
    rankingError(
      unseen.map(({ label, excerpt }) => ({ label, score: engine.score(excerpt), verdict: "unsure" })),
    );

  const rows: Row[] = [["year", "examples", "of them ham", "MB as JSON", "1-ROCA% on unseen mail"]];
  for (const year of range(1, YEARS + 1)) {
    for (const _month of range(12)) await trainer.add(range(EXAMPLES_A_MONTH).map(nextExample), false);
    await trainer.settle();
    let size = 0;
    for await (const page of examplesAfter(db)) size += JSON.stringify(page).length;
    rows.push([
      year,
      totalOf(trainer.counts),
      trainer.learned.ham,
      Math.round(size / 1e6),
      errorOf(trainer.engine),
    ]);
  }
  printTable(`${name}: five years of training`, rows);
}
