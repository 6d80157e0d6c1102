import { plainWords } from "../../src/classifier/classic/multinomial.ts";
import { shuffled } from "../../src/classifier/classic/shuffle.ts";
import { Engine } from "../../src/classifier/engine.ts";
import { evaluate, type Outcome } from "../../src/classifier/evaluation.ts";
import { hashText } from "../../src/classifier/hash.ts";
import type { Lesson } from "../../src/classifier/method.ts";
import { methodNamed } from "../../src/classifier/methods.ts";
import { summarize } from "../../src/classifier/metrics.ts";
import { percent, share } from "../../src/cli/terminal.ts";
import { loadIndex, only } from "./corpus.ts";
import { countCaught, folds, judged, type Rows } from "./trials.ts";

const PADDING_WORDS = 200;

/** Is 99.5% of spam caught with no false positives, and does padding change nothing? */
export async function grahamClaim(indexPath: string): Promise<Rows> {
  const lessons = await loadIndex(indexPath);
  const pad = padder(lessons);
  const rows: Rows = [["method", "trial", "spam caught", "ham lost"]];
  for (const name of ["graham+15-tokens", "graham"]) {
    const method = methodNamed(name);
    const plain: Outcome[] = [];
    const padded: Outcome[] = [];
    for (const { engine, heldOut } of folds(method, lessons)) {
      plain.push(...heldOut.map((lesson) => judged(engine, lesson)));
      padded.push(...only("spam", heldOut).map((lesson) => judged(engine, pad(lesson))));
    }
    const online = await evaluate(new Engine(method), lessons, "full");
    const trials = { "ten-fold": plain, "ten-fold, padded": padded, "in order of arrival": online };
    for (const [trial, outcomes] of Object.entries(trials)) {
      const { ham, spam, hamLost } = summarize(outcomes);
      rows.push([name, trial, percent(countCaught(outcomes), spam), ham ? share(hamLost, ham) : ""]);
    }
  }
  return rows;
}

/** Appends words drawn evenly from the corpus's vocabulary, as a spammer would from a dictionary. */
function padder(lessons: readonly Lesson[]): (lesson: Lesson) => Lesson {
  const words = new Set(lessons.flatMap(({ excerpt }) => plainWords(excerpt)));
  const dictionary = shuffled(
    [...words].filter((word) => /^[a-z]{3,12}$/.test(word)),
    1,
  );
  return ({ label, excerpt }) => {
    const start = hashText(excerpt.text) >>> 0;
    const padding = Array.from(
      { length: PADDING_WORDS },
      (_, index) => dictionary[(start + index) % dictionary.length],
    );
    return { label, excerpt: { ...excerpt, text: `${excerpt.text}\n${padding.join(" ")}` } };
  };
}
