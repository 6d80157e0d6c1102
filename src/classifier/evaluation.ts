import type { Label, Lesson, Model } from "./method.ts";
import {
  DEFAULT_THRESHOLDS,
  knowsEnough,
  type LabelCounts,
  type Thresholds,
  type Verdict,
  verdictOf,
} from "./verdict.ts";

export interface Outcome {
  label: Label;
  score: number;
  verdict: Verdict;
}

export const FEEDBACK_MODES = ["full", "corrections"] as const;
export type Feedback = (typeof FEEDBACK_MODES)[number];

/** Scores each message, and only then lets the model learn what the simulated user tells it. */
export async function evaluate(
  model: Model,
  mail: AsyncIterable<Lesson> | Iterable<Lesson>,
  feedback: Feedback,
  thresholds: Thresholds = DEFAULT_THRESHOLDS,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const learned: LabelCounts = { ham: 0, spam: 0 };
  for await (const lesson of mail) {
    const score = model.score(lesson.excerpt);
    const verdict = knowsEnough(learned) ? verdictOf(score, thresholds) : "unsure";
    outcomes.push({ label: lesson.label, score, verdict });
    if (feedback === "full" || verdict !== lesson.label) {
      model.learn(lesson);
      learned[lesson.label]++;
    }
  }
  return outcomes;
}
