import { mean, sum } from "es-toolkit";
import { shuffled } from "../../src/classifier/classic/shuffle.ts";
import { Engine } from "../../src/classifier/engine.ts";
import { evaluate, type Outcome } from "../../src/classifier/evaluation.ts";
import type { Lesson } from "../../src/classifier/method.ts";
import { methodNamed } from "../../src/classifier/methods.ts";
import { percent } from "../../src/cli/terminal.ts";
import { loadIndex, only } from "./corpus.ts";
import { judged, type Rows, SEEDS, trained } from "./trials.ts";

const METHODS = ["fisher", "chain-pw", "chain-fw"];
const RUNS = [0, 1, 2];
/** Every method's cut-off is set to lose this share of the test ham. */
const HAM_LOST = 0.005;

interface Split {
  training: Lesson[];
  runs: Lesson[][];
}

/** Greg Louis's table, and the run he left open. Each cell is the mean over five splits. */
export async function louisClaim(indexPath: string): Promise<Rows> {
  const lessons = await loadIndex(indexPath);
  const splits = SEEDS.map((seed) => splitOf(lessons, seed));
  const testSpam = only("spam", splits[0]?.runs.flat() ?? []).length;
  const rows: Rows = [
    [
      "trained on",
      "method",
      "messages",
      ...RUNS.map((run) => `run ${run + 1}`),
      "missed",
      "range",
      "ham over 50%",
    ],
  ];
  for (const regime of ["everything", "Fisher's errors", "its own errors"]) {
    for (const name of METHODS) {
      if (regime === "its own errors" && name === "fisher") continue;
      const teacher = regime === "Fisher's errors" ? "fisher" : name;
      const trials = await Promise.all(
        splits.map(async ({ training, runs }) =>
          trial(name, regime === "everything" ? training : await errorsOf(teacher, training), runs),
        ),
      );
      const missed = trials.map((result) => sum(result.missed));
      rows.push([
        regime,
        name,
        mean(trials.map(({ taught }) => taught)).toFixed(0),
        ...RUNS.map((run) => mean(trials.map((result) => result.missed[run] ?? 0)).toFixed(1)),
        percent(mean(missed), testSpam),
        `${percent(Math.min(...missed), testSpam)} to ${percent(Math.max(...missed), testSpam)}`,
        mean(trials.map(({ hamOverEven }) => hamOverEven)).toFixed(1),
      ]);
    }
  }
  return rows;
}

/** Equal ham and spam: a third for training, in random order, and the rest in three runs. */
function splitOf(lessons: readonly Lesson[], seed: number): Split {
  const kinds = [shuffled(only("ham", lessons), seed), shuffled(only("spam", lessons), seed)];
  const ninth = Math.floor(Math.min(...kinds.map((kind) => kind.length)) / 9);
  const ninths = (from: number, to: number): Lesson[] =>
    kinds.flatMap((kind) => kind.slice(from * ninth, to * ninth));
  return {
    training: shuffled(ninths(0, 3), seed),
    runs: RUNS.map((run) => ninths(3 + 2 * run, 5 + 2 * run)),
  };
}

/** The lessons that a method gets wrong or is unsure of, when it learns from those alone. */
async function errorsOf(name: string, lessons: readonly Lesson[]): Promise<Lesson[]> {
  const method = methodNamed(name);
  const outcomes = await evaluate(new Engine(method), lessons, "corrections");
  return lessons.filter(({ label }, index) => outcomes[index]?.verdict !== label);
}

function trial(
  name: string,
  training: readonly Lesson[],
  runs: readonly Lesson[][],
): { taught: number; missed: number[]; hamOverEven: number } {
  const method = methodNamed(name);
  const engine = trained(method, training);
  const outcomes: Outcome[][] = runs.map((run) => run.map((lesson) => judged(engine, lesson)));
  const hamScores = only("ham", outcomes.flat())
    .map(({ score }) => score)
    .sort((a, b) => b - a);
  const cutOff = hamScores[Math.floor(HAM_LOST * hamScores.length)] ?? 0;
  return {
    taught: training.length,
    missed: outcomes.map((run) => only("spam", run).filter(({ score }) => score <= cutOff).length),
    hamOverEven: hamScores.filter((score) => score > 0).length,
  };
}
