import { shuffled } from "../../src/classifier/classic/shuffle.ts";
import { Engine } from "../../src/classifier/engine.ts";
import type { Outcome } from "../../src/classifier/evaluation.ts";
import type { Lesson, Method } from "../../src/classifier/method.ts";
import type { Policy } from "../../src/classifier/policy.ts";
import type { Row } from "../report.ts";

/** A table whose first row is its heading. */
export type Rows = Row[];

export const SEEDS = [1, 2, 3, 4, 5];
const FOLDS = 10;

const BY_SCORE: Policy = { trustEarly: true };

export function trained(method: Method, lessons: readonly Lesson[]): Engine {
  const engine = new Engine(method);
  for (const lesson of lessons) engine.learn(lesson);
  return engine;
}

export function judged(engine: Engine, { label, excerpt }: Lesson): Outcome {
  const { score, verdict } = engine.judge(excerpt, BY_SCORE);
  return { label, score, verdict };
}

/** Each tenth of the shuffled lessons, with an engine that has learned the other nine. */
export function* folds(
  method: Method,
  lessons: readonly Lesson[],
): Iterable<{ engine: Engine; heldOut: Lesson[] }> {
  const mixed = shuffled(lessons, 1);
  for (let fold = 0; fold < FOLDS; fold++) {
    const engine = trained(
      method,
      mixed.filter((_, index) => index % FOLDS !== fold),
    );
    yield { engine, heldOut: mixed.filter((_, index) => index % FOLDS === fold) };
  }
}

export function countCaught(outcomes: readonly Outcome[]): number {
  return outcomes.filter(({ label, verdict }) => label === "spam" && verdict === "spam").length;
}

/** An unsure message stays where good mail does, so it is right for ham and wrong for spam. */
export function countRight(outcomes: readonly Outcome[]): number {
  return outcomes.filter(({ label, verdict }) => (label === "spam") === (verdict === "spam")).length;
}
