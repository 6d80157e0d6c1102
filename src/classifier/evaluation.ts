import { arrivalTime, headerValue } from "../mail/excerpt.ts";
import { DAY_MS } from "../time.ts";
import type { Engine } from "./engine.ts";
import { type Feedback, simulatedUser } from "./feedback.ts";
import type { Label, Lesson } from "./method.ts";
import type { Policy } from "./policy.ts";
import type { Verdict } from "./verdict.ts";

export interface Outcome {
  label: Label;
  score: number;
  verdict: Verdict;
}

/** The time taken to pass between two messages whose dates do not say. */
const USUAL_GAP_MS = 20 * 60_000;
const LONGEST_GAP_MS = DAY_MS;

/** Judges each message, and only then lets the engine learn what the simulated user tells it. */
export async function evaluate(
  engine: Pick<Engine, "judge" | "learn">,
  mail: AsyncIterable<Lesson> | Iterable<Lesson>,
  feedback: Feedback,
): Promise<Outcome[]> {
  const user = simulatedUser(feedback);
  // A lazy user answers to what the add-on moves, and without a starter it moves nothing until it knows enough.
  const policy: Policy = { trustEarly: !feedback.startsWith("lazy") };
  const outcomes: Outcome[] = [];
  let waiting: { lesson: Lesson; due: number }[] = [];
  let now = 0;
  let lastArrival = Number.NaN;
  for await (const lesson of mail) {
    if (waiting.length > 0) {
      // Mail out of order, or dated by its sender, must neither stop the clock nor race it.
      const arrival = arrivalTime(lesson.excerpt) ?? Date.parse(headerValue(lesson.excerpt, "date"));
      const gap = arrival - lastArrival;
      now += gap >= 0 && gap < LONGEST_GAP_MS ? gap : USUAL_GAP_MS;
      lastArrival = arrival;
      for (const late of waiting) if (late.due <= now) engine.learn(late.lesson);
      waiting = waiting.filter(({ due }) => due > now);
    }
    const { score, verdict, warnings, isTooEarly } = engine.judge(lesson.excerpt, policy);
    const outcome: Outcome = { label: lesson.label, score, verdict };
    outcomes.push(outcome);
    const answer = user({ ...outcome, isTooEarly, isWarned: warnings.length > 0 });
    if (!answer) continue;
    const told = { ...lesson, label: answer.label, presumed: answer.presumed ?? lesson.presumed };
    if (answer.delayMs > 0) waiting.push({ lesson: told, due: now + answer.delayMs });
    else engine.learn(told);
  }
  return outcomes;
}
