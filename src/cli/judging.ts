import type { Judgement } from "../classifier/engine.ts";
import { MIN_EXAMPLES, percentOf } from "../classifier/verdict.ts";
import { openFilter } from "./database.ts";
import type { Filter } from "./filter.ts";
import { type OutputOptions, printNotice } from "./terminal.ts";

/** What is printed of a judgement. */
export type Result = Pick<Judgement, "verdict" | "score" | "ruling" | "warnings">;

export interface JudgingOptions extends OutputOptions {
  db: string;
  method?: string;
  trustEarly?: boolean;
}

/** Opens the filter, and says so if it knows too little to give verdicts. */
export async function openJudge({ db, method, trustEarly }: JudgingOptions): Promise<Filter> {
  const { engine, policy } = await openFilter(db, method);
  const { ham, spam } = engine.learned;
  if (!trustEarly && engine.isWaiting) {
    printNotice(
      `warning: ${db} holds ${ham} ham and ${spam} spam; below ${MIN_EXAMPLES} of each, all is unsure without --trust-early`,
    );
  }
  return { engine, policy: { ...policy, trustEarly } };
}

/** A judgement as `--json` gives it. */
export function judgementRecord(name: string, { verdict, score, ruling, warnings }: Result): object {
  return { name, verdict, percent: percentOf(score), score, warnings, ruling };
}

export function judgementLine(name: string, { verdict, score }: Result): string {
  return `${verdict.padEnd(6)} ${percentOf(score).toFixed(2).padStart(6)}% ${name}`;
}
