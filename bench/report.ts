import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { LineChart, type LineChartProps } from "../src/ui/line-chart.tsx";

export type Row = (string | number)[];

const CHART_FOLDER = ".cache/charts";

/** Prints a Markdown table, as the docs hold it. */
export function printTable(title: string, [head = [], ...rows]: Row[]): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

/** Prints the same figures, rounded, from each of several trials. */
export function printColumns(title: string, trials: Row, columns: Record<string, number>[]): void {
  const names = Object.keys(columns[0] ?? {});
  printTable(title, [
    ["", ...trials],
    ...names.map((name) => [name, ...columns.map((column) => Math.round(column[name] as number))]),
  ]);
}

export function saveChart(name: string, chart: LineChartProps): void {
  mkdirSync(CHART_FOLDER, { recursive: true });
  const path = join(CHART_FOLDER, `${name.toLowerCase().replace(/\W+/g, "-")}.svg`);
  writeFileSync(path, renderToString(h(LineChart, chart)));
  console.log(`\nWrote ${path}`);
}
