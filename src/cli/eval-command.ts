import { defaultMethod } from "../classifier/default/method.ts";
import { evaluate, type Feedback } from "../classifier/evaluation.ts";
import { summarize } from "../classifier/metrics.ts";
import { readIndex, readLessons } from "./corpus-index.ts";
import { writeText } from "./files.ts";
import { printLines } from "./terminal.ts";

interface EvalOptions {
  feedback: Feedback;
  scores?: string;
}

export async function runEval(indexPath: string, { feedback, scores }: EvalOptions): Promise<void> {
  const outcomes = await evaluate(defaultMethod.createModel(), readLessons(readIndex(indexPath)), feedback);
  if (scores !== undefined) {
    writeText(scores, outcomes.map(({ label, score, verdict }) => `${label} ${score} ${verdict}\n`).join(""));
  }
  const { ham, spam, rankingErrorPercent, hamLost, spamMissed, unsure } = summarize(outcomes);
  printLines([
    `1-ROCA%      ${ham && spam ? rankingErrorPercent.toFixed(4) : "undefined: needs both ham and spam"}`,
    `ham lost     ${share(hamLost, ham)}`,
    `spam missed  ${share(spamMissed, spam)}`,
    `unsure       ${share(unsure, ham + spam)}`,
  ]);
}

function share(part: number, whole: number): string {
  return `${part} of ${whole} (${((100 * part) / (whole || 1)).toFixed(2)}%)`;
}
