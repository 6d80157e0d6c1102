import { type JudgingOptions, judgementLine, judgementRecord, openJudge, type Result } from "./judging.ts";
import { readMail } from "./read-mail.ts";
import { printResult } from "./terminal.ts";
import { describeWarning } from "./warning-text.ts";

export async function runExplain(paths: string[], options: JudgingOptions & { top: number }): Promise<void> {
  const { engine, policy } = await openJudge(options);
  for await (const { name, excerpt } of readMail(paths)) {
    const judgement = engine.judge(excerpt, policy);
    const clues = engine
      .explain(excerpt, policy)
      .filter(({ weight }) => weight !== 0)
      .slice(0, options.top);
    printResult(options, { ...judgementRecord(name, judgement), clues }, [
      judgementLine(name, judgement),
      ...reasonsFor(judgement),
      ...clues.map(
        ({ token, weight }) => `${`${weight > 0 ? "+" : ""}${weight.toFixed(3)}`.padStart(14)} ${token}`,
      ),
    ]);
  }
}

/** Why the verdict may not be the one that the score gives. */
function reasonsFor({ warnings, ruling }: Result): string[] {
  const line = (kind: string, text: string): string => `${kind.padStart(14)} ${text}`;
  return [
    ...warnings.map((warning) => line("warning", describeWarning(warning))),
    ...(ruling ? [line("rule", `${ruling.reason} ${ruling.pattern}`.trim())] : []),
  ];
}
