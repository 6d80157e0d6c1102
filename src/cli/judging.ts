import { knowsEnough, MIN_EXAMPLES, percentOf } from "../classifier/verdict.ts";
import { openFilter } from "./database.ts";
import type { Filter, Judgement } from "./filter.ts";
import { type OutputOptions, printNotice } from "./terminal.ts";

export interface JudgingOptions extends OutputOptions {
  db: string;
  method?: string;
  trustEarly?: boolean;
}

/** Opens the filter, and says so if it knows too little to give verdicts. */
export async function openJudge({ db, method, trustEarly }: JudgingOptions): Promise<Filter> {
  const filter = await openFilter(db, method);
  const { ham, spam } = filter.learned;
  if (!trustEarly && !knowsEnough(filter.learned)) {
    printNotice(
      `warning: ${db} holds ${ham} ham and ${spam} spam; below ${MIN_EXAMPLES} of each, all is unsure without --trust-early`,
    );
  }
  return filter;
}

/** A judgement as `--json` gives it. */
export function judgementRecord(name: string, { verdict, score }: Judgement): object {
  return { name, verdict, percent: percentOf(score), score };
}

export function judgementLine(name: string, { verdict, score }: Judgement): string {
  return `${verdict.padEnd(6)} ${percentOf(score).toFixed(2).padStart(6)}% ${name}`;
}
