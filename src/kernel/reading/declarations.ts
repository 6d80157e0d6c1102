import { MAX_STYLE_VALUE_LENGTH } from "../../mail/limits";
import { codeAt } from "../text";
import { BANG, CLOSE_CURLY, COLON, OPEN_CURLY, SEMICOLON } from "./characters";
import { findStop, plainly } from "./css-scanner";

const relevant = new Set<string>();

/** Declarations of any other property are dropped. */
export function addProperty(name: string): void {
  relevant.add(name);
}

/** Those that bear on whether text is seen, a line each: `property:value`, after a `!` if it is important. */
export function declarationsIn(css: string, start: i32, end: i32, mayNest: bool): string {
  const lines: string[] = [];
  for (let at = start; at < end; at++) {
    const stop = findStop(css, at, end, SEMICOLON, mayNest ? OPEN_CURLY : -1);
    const isNestedRule = stop < end && codeAt(css, stop) === OPEN_CURLY;
    const line = isNestedRule ? "" : lineFor(css, at, stop);
    if (line.length > 0) lines.push(line);
    at = isNestedRule ? findStop(css, stop + 1, end, CLOSE_CURLY) : stop;
  }
  return lines.join("");
}

function lineFor(css: string, start: i32, end: i32): string {
  const colon = findStop(css, start, end, COLON);
  if (colon === end) return "";
  const property = plainly(css, start, colon);
  if (!relevant.has(property) && !property.startsWith("--")) return "";
  const bang = findStop(css, colon + 1, end, BANG);
  // Old browsers took any word after "!" for "important". Thunderbird drops such a declaration.
  if (bang < end && plainly(css, bang + 1, end) !== "important") return "";
  const value = plainly(css, colon + 1, bang).substring(0, MAX_STYLE_VALUE_LENGTH);
  return `${bang < end ? "!" : ""}${property}:${value}\n`;
}
