import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Outcome } from "../src/classifier/evaluation.ts";
import type { Label } from "../src/classifier/method.ts";
import type { Verdict } from "../src/classifier/verdict.ts";
import type { IndexEntry } from "../src/cli/corpus-index.ts";

/** The label that the filter is told once it has judged a message, if any. */
export type Tell = (outcome: Outcome, index: number) => Label | undefined;

const VERDICT_BY_EXIT_CODE: Verdict[] = ["spam", "ham", "unsure"];
/** Beyond the log-odds of any chance that bogofilter prints, other than 0 and 1. */
const CERTAIN = 1000;

/** Runs the installed bogofilter with its stock settings: it starts empty, scores a message, then is told. */
export function evaluateBogofilter(
  entries: readonly IndexEntry[],
  tell: Tell = ({ label }) => label,
): Outcome[] {
  const folder = mkdtempSync(join(tmpdir(), "thresher-bogofilter-"));
  try {
    // It refuses to score without a word list, and registering nothing makes an empty one.
    bogofilter(folder, ["-n"]);
    return entries.map(({ label, path }, index) => {
      const { output, verdict } = bogofilter(folder, ["-TT", "-I", path]);
      const chance = Number.parseFloat(output);
      if (Number.isNaN(chance)) throw new Error(`bogofilter gave no score for ${path}`);
      const score = Math.max(-CERTAIN, Math.min(CERTAIN, Math.log(chance) - Math.log1p(-chance)));
      const outcome = { label, score, verdict };
      const told = tell(outcome, index);
      if (told) bogofilter(folder, [told === "spam" ? "-s" : "-n", "-I", path]);
      return outcome;
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs it once on the word list in `folder`. */
export function bogofilter(folder: string, words: readonly string[]): { output: string; verdict: Verdict } {
  const { status, stdout, stderr, error } = spawnSync("bogofilter", ["-C", "-d", folder, ...words], {
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const verdict = VERDICT_BY_EXIT_CODE[status ?? -1];
  if (!verdict) throw new Error(`bogofilter failed: ${error?.message ?? stderr}`);
  return { output: stdout, verdict };
}
