import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { compareMethods, type MethodResult } from "../classifier/comparison.ts";
import type { Feedback } from "../classifier/feedback.ts";
import type { Label, Lesson } from "../classifier/method.ts";
import { METHOD_NAMES } from "../classifier/methods.ts";
import { type Axis, LineChart } from "../ui/line-chart.tsx";
import { readIndex, readLessons } from "./corpus-index.ts";
import { figuresOf } from "./eval-command.ts";
import { ExcerptSpool, type Spooled } from "./excerpt-spool.ts";
import { writeOutput } from "./output-file.ts";
import { startProgress } from "./progress.ts";
import { type OutputOptions, printResult, table } from "./terminal.ts";

interface CompareOptions extends OutputOptions {
  method?: string[];
  feedback: Feedback;
  plot?: string;
}

export async function runCompare(indexPath: string, options: CompareOptions): Promise<void> {
  const { method: methods = METHOD_NAMES, feedback, plot } = options;
  const spool = new ExcerptSpool();
  const mail: { label: Label; spooled: Spooled }[] = [];
  for await (const { label, excerpt } of readLessons(readIndex(indexPath))) {
    mail.push({ label, spooled: spool.put(excerpt) });
  }
  const lessons = function* (): Iterable<Lesson> {
    for (const { label, spooled } of mail) yield { label, excerpt: spool.get(spooled) };
  };

  const progress = startProgress("Comparing", () => mail.length * methods.length);
  const onProgress = (_done: number, method: string): void => progress.advance(1, method);
  const results = await compareMethods(lessons, { methods, feedback, trustEarly: true, onProgress }).finally(
    progress.stop,
  );
  const rows = results.map(({ method, summary }) => ({ method, ...figuresOf(summary) }));
  printResult(
    options,
    { feedback, results: results.map(({ method, summary, roc }) => ({ method, ...summary, roc })) },
    table([Object.keys(rows[0] ?? {}), ...rows.map(Object.values)]),
  );
  if (plot !== undefined) writeOutput(plot, rocPlot(results));
}

function rocPlot(results: readonly MethodResult[]): string {
  const axis = (title: string): Axis => ({ title, scale: "log", range: [0.01, 100] });
  const chart = h(LineChart, {
    title: "Errors at every cut-off (lower left is better)",
    x: axis("Ham lost (%)"),
    y: axis("Spam missed (%)"),
    series: results.map(({ method, roc }) => ({ name: method, points: roc })),
  });
  return `${renderToString(chart)}\n`;
}
