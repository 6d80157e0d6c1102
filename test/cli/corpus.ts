import { ham, several, spam } from "../support/sample-mail.ts";

/** Fills the folders `ham` and `spam` of a workspace, and gives the lines of their index. */
export function writeCorpus(write, count = 20) {
  return several(count, (index) => [
    `ham ${write(`ham/${index}.eml`, ham({ daysAgo: count - index }).raw)}`,
    `spam ${write(`spam/${index}.eml`, spam({ daysAgo: count - index }).raw)}`,
  ]).flat();
}

export const mboxOf = (raws, separator = "From - Mon Mar 03 10:00:00 2025") =>
  raws.map((raw) => `${separator}\r\n${raw.replace(/^(>*From )/gm, ">$1")}\r\n`).join("");

export const recordsOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
