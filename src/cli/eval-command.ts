import { Engine } from "../classifier/engine.ts";
import { evaluate } from "../classifier/evaluation.ts";
import type { Feedback } from "../classifier/feedback.ts";
import { methodNamed, withoutStarter } from "../classifier/methods.ts";
import { type Summary, summarize } from "../classifier/metrics.ts";
import { readIndex, readLessons } from "./corpus-index.ts";
import { writeOutput } from "./output-file.ts";
import { type OutputOptions, printResult, share, table } from "./terminal.ts";

interface EvalOptions extends OutputOptions {
  method: string;
  starter: boolean;
  feedback: Feedback;
  scores?: string;
}

export async function runEval(indexPath: string, options: EvalOptions): Promise<void> {
  const { feedback, scores } = options;
  const method = options.starter ? options.method : withoutStarter(options.method);
  const engine = new Engine(methodNamed(method));
  const lessons = readLessons(readIndex(indexPath));
  const outcomes = await evaluate(engine, lessons, feedback);
  if (scores !== undefined) {
    writeOutput(
      scores,
      outcomes.map(({ label, score, verdict }) => `${label} ${score} ${verdict}\n`).join(""),
    );
  }
  const summary = summarize(outcomes);
  printResult(options, { method, feedback, ...summary }, table(Object.entries(figuresOf(summary))));
}

export function figuresOf(summary: Summary): Record<string, string> {
  const { ham, spam, rankingErrorPercent, hamLost, spamMissed, unsure } = summary;
  return {
    "1-ROCA%": ham && spam ? rankingErrorPercent.toFixed(4) : "undefined: needs both ham and spam",
    "ham lost": share(hamLost, ham),
    "spam missed": share(spamMissed, spam),
    unsure: share(unsure, ham + spam),
  };
}
