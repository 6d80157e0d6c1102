import { type JudgingOptions, judgementLine, judgementRecord, openJudge } from "./judging.ts";
import { readMail } from "./read-mail.ts";
import { printResult } from "./terminal.ts";

export async function runExplain(paths: string[], options: JudgingOptions & { top: number }): Promise<void> {
  const filter = await openJudge(options);
  for await (const { name, excerpt } of readMail(paths)) {
    const judgement = filter.judge(excerpt, options.trustEarly);
    const clues = filter.model
      .explain(excerpt)
      .filter(({ weight }) => weight !== 0)
      .slice(0, options.top);
    printResult(options, { ...judgementRecord(name, judgement), clues }, [
      judgementLine(name, judgement),
      ...clues.map(
        ({ token, weight }) => `${`${weight > 0 ? "+" : ""}${weight.toFixed(3)}`.padStart(14)} ${token}`,
      ),
    ]);
  }
}
