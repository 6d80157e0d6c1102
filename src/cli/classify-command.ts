import { HIGHER_WINS } from "../classifier/classic/counting-method.ts";
import { programScorer } from "../classifier/classic/evolved/method.ts";
import { verdictOf } from "../classifier/verdict.ts";
import type { Excerpt } from "../mail/excerpt.ts";
import { type JudgingOptions, judgementLine, judgementRecord, openJudge, type Result } from "./judging.ts";
import { readProgram } from "./program-file.ts";
import { readMail } from "./read-mail.ts";
import { gatherOutput, printResult } from "./terminal.ts";

/** `program` takes the place of `db`. */
export type ClassifyOptions = JudgingOptions & { program?: string };

export async function runClassify(paths: string[], options: ClassifyOptions): Promise<void> {
  const judge = await chooseJudge(options);
  // Results that scroll by on the terminal show progress well enough, and would tear a bar.
  for await (const { name, excerpt } of readMail(paths, process.stdout.isTTY ? undefined : "Classifying")) {
    const judgement = judge(excerpt);
    gatherOutput();
    printResult(options, judgementRecord(name, judgement), [judgementLine(name, judgement)]);
  }
}

async function chooseJudge(options: ClassifyOptions): Promise<(excerpt: Excerpt) => Result> {
  if (options.program === undefined) {
    const { engine, policy } = await openJudge(options);
    return (excerpt) => engine.judge(excerpt, policy);
  }
  const candidate = readProgram(options.program);
  const scorer = programScorer(() => candidate);
  return (excerpt) => {
    const score = scorer.score(excerpt);
    return { score, verdict: verdictOf(score, HIGHER_WINS), warnings: [] };
  };
}
