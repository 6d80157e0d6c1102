import { Engine } from "./engine.ts";
import { evaluate, type Outcome } from "./evaluation.ts";
import type { Feedback } from "./feedback.ts";
import type { Lesson } from "./method.ts";
import { METHOD_NAMES, methodNamed } from "./methods.ts";
import { type Summary, summarize } from "./metrics.ts";
import { type RocPoint, rocPoints } from "./roc.ts";
import { knowsEnough, type LabelCounts } from "./verdict.ts";

/** A method that junks more of the user's good mail than this may tag spam, but not move it. */
const MAX_HAM_LOST_PERCENT = 0.5;

export interface MethodResult {
  method: string;
  /** At the method's own thresholds. */
  summary: Summary;
  roc: RocPoint[];
  junksTooMuch: boolean;
}

export interface ComparisonOptions {
  methods?: readonly string[];
  feedback?: Feedback;
  /** Counts the verdicts given before there were enough examples, which the add-on would hold back. */
  trustEarly?: boolean;
  /** Called after each lesson. `done` ends at the number of lessons times the number of methods. */
  onProgress?(done: number, method: string): void;
}

/** Runs each method over the same lessons, from empty. One model is in memory at a time. */
export async function compareMethods(
  readLessons: () => AsyncIterable<Lesson> | Iterable<Lesson>,
  { methods = METHOD_NAMES, feedback = "full", trustEarly = false, onProgress }: ComparisonOptions = {},
): Promise<MethodResult[]> {
  const results: MethodResult[] = [];
  let done = 0;
  for (const name of methods) {
    const engine = new Engine(methodNamed(name));
    const receivedMail = async function* (): AsyncIterable<Lesson> {
      for await (const lesson of readLessons()) {
        // Sent mail is never filtered, so it teaches but is not judged.
        if (lesson.sent) engine.learn(lesson);
        else yield lesson;
        onProgress?.(++done, name);
      }
    };
    const outcomes = await evaluate(engine, receivedMail(), feedback);
    const summary = summarize(trustEarly ? outcomes : heldBack(outcomes));
    const junksTooMuch = 100 * summary.hamLost > MAX_HAM_LOST_PERCENT * summary.ham;
    results.push({ method: name, summary, roc: rocPoints(outcomes), junksTooMuch });
  }
  return results;
}

function heldBack(outcomes: readonly Outcome[]): Outcome[] {
  const seen: LabelCounts = { ham: 0, spam: 0 };
  return outcomes.map((outcome) => {
    const verdict = knowsEnough(seen) ? outcome.verdict : "unsure";
    seen[outcome.label]++;
    return { ...outcome, verdict };
  });
}
