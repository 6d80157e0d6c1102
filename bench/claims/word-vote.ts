import { shuffled } from "../../src/classifier/classic/shuffle.ts";
import { wordVoteMethod } from "../../src/classifier/classic/word-vote.ts";
import type { Outcome } from "../../src/classifier/evaluation.ts";
import type { Lesson } from "../../src/classifier/method.ts";
import { summarize } from "../../src/classifier/metrics.ts";
import { percent } from "../../src/cli/terminal.ts";
import { loadIndex, only } from "./corpus.ts";
import { countCaught, countRight, judged, type Rows, SEEDS, trained } from "./trials.ts";

const STARTING_SIZES = [10, 100, 1000];

/** Does learning its own verdicts help `word-vote`? Each row pools five shuffles. */
export async function wordVoteClaim(indexPath: string): Promise<Rows> {
  const lessons = await loadIndex(indexPath);
  const rows: Rows = [["taught of each", "self-training", "right", "spam caught", "ham lost"]];
  for (const size of STARTING_SIZES) {
    for (const selfTraining of [false, true]) {
      const outcomes = SEEDS.flatMap((seed) => sortTheRest(shuffled(lessons, seed), size, selfTraining));
      const { ham, spam, hamLost } = summarize(outcomes);
      rows.push([
        size,
        selfTraining ? "on" : "off",
        percent(countRight(outcomes), outcomes.length),
        percent(countCaught(outcomes), spam),
        percent(hamLost, ham),
      ]);
    }
  }
  return rows;
}

function sortTheRest(lessons: readonly Lesson[], size: number, selfTraining: boolean): Outcome[] {
  const taught = new Set([...only("ham", lessons).slice(0, size), ...only("spam", lessons).slice(0, size)]);
  const engine = trained(wordVoteMethod, [...taught]);
  return lessons
    .filter((lesson) => !taught.has(lesson))
    .map((lesson) => {
      const outcome = judged(engine, lesson);
      if (selfTraining && outcome.verdict !== "unsure") engine.learn({ ...lesson, label: outcome.verdict });
      return outcome;
    });
}
