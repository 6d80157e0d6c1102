import { arrivalTime } from "../mail/excerpt.ts";
import { DAY_MS } from "../time.ts";
import { type Feedback, simulatedUser } from "./feedback.ts";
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

/** The time taken to pass between two messages whose dates do not say. */
const USUAL_GAP_MS = 20 * 60_000;
const LONGEST_GAP_MS = DAY_MS;

/** Scores each message, and only then lets the model learn what the simulated user tells it. */
export async function evaluate(
  model: Model,
  mail: AsyncIterable<Lesson> | Iterable<Lesson>,
  feedback: Feedback,
  thresholds: Thresholds = DEFAULT_THRESHOLDS,
  learnedBefore: LabelCounts = { ham: 0, spam: 0 },
): Promise<Outcome[]> {
  const user = simulatedUser(feedback);
  const outcomes: Outcome[] = [];
  const learned = { ...learnedBefore };
  const learn = (lesson: Lesson): void => {
    model.learn(lesson);
    learned[lesson.label]++;
  };
  let waiting: { lesson: Lesson; due: number }[] = [];
  let now = 0;
  let lastArrival = Number.NaN;
  for await (const lesson of mail) {
    if (waiting.length > 0) {
      // Mail out of order, or dated by its sender, must neither stop the clock nor race it.
      const arrival = arrivalTime(lesson.excerpt) ?? Number.NaN;
      const gap = arrival - lastArrival;
      now += gap >= 0 && gap < LONGEST_GAP_MS ? gap : USUAL_GAP_MS;
      lastArrival = arrival;
      for (const late of waiting) if (late.due <= now) learn(late.lesson);
      waiting = waiting.filter(({ due }) => due > now);
    }
    const score = model.score(lesson.excerpt);
    // A lazy user answers to what the add-on moves, and it moves nothing until it knows enough.
    const isHeldBack = feedback.startsWith("lazy") && !knowsEnough(learned);
    const outcome: Outcome = {
      label: lesson.label,
      score,
      verdict: isHeldBack ? "unsure" : verdictOf(score, thresholds),
    };
    outcomes.push(outcome);
    const answer = user(outcome);
    if (!answer) continue;
    const told = { ...lesson, label: answer.label };
    if (answer.delayMs > 0) waiting.push({ lesson: told, due: now + answer.delayMs });
    else learn(told);
  }
  return outcomes;
}
