import { shuffled } from "../../src/classifier/classic/shuffle.ts";
import type { Outcome } from "../../src/classifier/evaluation.ts";
import type { Lesson, Method, Model } from "../../src/classifier/method.ts";
import { verdictOf } from "../../src/classifier/verdict.ts";
import type { Row } from "../report.ts";

/** A table whose first row is its heading. */
export type Rows = Row[];

export const SEEDS = [1, 2, 3, 4, 5];
const FOLDS = 10;

export function trained<State>(method: Method<State>, lessons: readonly Lesson[]): Model<State> {
  const model = method.createModel();
  for (const lesson of lessons) model.learn(lesson);
  return model;
}

export function judged(method: Method, model: Model, { label, excerpt }: Lesson): Outcome {
  const score = model.score(excerpt);
  return { label, score, verdict: verdictOf(score, method.thresholds) };
}

/** Each tenth of the shuffled lessons, with a model that has learned the other nine. */
export function* folds(
  method: Method,
  lessons: readonly Lesson[],
): Iterable<{ model: Model; heldOut: Lesson[] }> {
  const mixed = shuffled(lessons, 1);
  for (let fold = 0; fold < FOLDS; fold++) {
    const model = trained(
      method,
      mixed.filter((_, index) => index % FOLDS !== fold),
    );
    yield { model, heldOut: mixed.filter((_, index) => index % FOLDS === fold) };
  }
}

export function countCaught(outcomes: readonly Outcome[]): number {
  return outcomes.filter(({ label, verdict }) => label === "spam" && verdict === "spam").length;
}

/** An unsure message stays where good mail does, so it is right for ham and wrong for spam. */
export function countRight(outcomes: readonly Outcome[]): number {
  return outcomes.filter(({ label, verdict }) => (label === "spam") === (verdict === "spam")).length;
}
