/** Mail and file names may hold line breaks, escape sequences and direction overrides. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const CLEAR_LINE = "\r\u001b[K";

export interface OutputOptions {
  json?: boolean;
}

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

/** What is printed from now until the program next waits leaves in one write. */
export function gatherOutput(): void {
  if (process.stdout.writableCorked) return;
  process.stdout.cork();
  setImmediate(() => process.stdout.uncork());
}

export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** Prints `lines` for a person, or `value` as one line of JSON. */
export function printResult({ json }: OutputOptions, value: object, lines: readonly string[]): void {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  printLines(json ? [JSON.stringify(value).replace(UNPRINTABLE, escaped)] : lines);
}

/** Prints to standard error, over any progress bar. */
export function printNotice(text: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ""}${printable(text)}\n`);
}

/** Lines with the cells in columns. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => String(row[column] ?? "").length));
  return rows.map((row) =>
    row
      .map((cell, column) => String(cell).padEnd(widthOf(column)))
      .join("  ")
      .trimEnd(),
  );
}

export function percent(part: number, whole: number): string {
  return `${((100 * part) / (whole || 1)).toFixed(2)}%`;
}

export function share(part: number, whole: number): string {
  return `${part} of ${whole} (${percent(part, whole)})`;
}
