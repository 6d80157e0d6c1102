import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "es-toolkit";
import type { Sample } from "../accuracy/corpus.ts";
import { bogofilter } from "../bogofilter.ts";
import { printTable } from "../report.ts";

const ROUNDS = 3;

const thresher = (...words: string[]): string =>
  execFileSync(process.execPath, ["dist/cli.js", ...words], {
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });

/** Both learn the mail, and then take turns to classify it. */
export function reportCommandLine(mail: readonly Sample[]): void {
  const folder = mkdtempSync(join(tmpdir(), "thresher-speed-"));
  const [ham, spam, db] = [join(folder, "ham"), join(folder, "spam"), join(folder, "db")];
  const secondsOf = (classify: () => string): number => {
    const started = performance.now();
    const verdicts = classify().trimEnd().split("\n").length;
    if (verdicts < mail.length) throw new Error(`Only ${verdicts} of ${mail.length} were classified`);
    return (performance.now() - started) / 1000;
  };
  try {
    for (const path of [ham, spam]) mkdirSync(path);
    for (const [index, { label, path }] of mail.entries())
      copyFileSync(path, join(folder, label, `${index}.eml`));
    thresher("train", "--db", db, "--ham", ham, "--spam", spam);
    bogofilter(folder, ["-n", "-B", ham]);
    bogofilter(folder, ["-s", "-B", spam]);
    const theirs: number[] = [];
    const ours: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      theirs.push(secondsOf(() => bogofilter(folder, ["-T", "-B", ham, spam]).output));
      ours.push(secondsOf(() => thresher("classify", "--db", db, ham, spam)));
    }
    printTable(`Seconds to classify ${mail.length} files`, [
      ["bogofilter -B", "thresher classify", "times as fast"],
      [median(theirs), median(ours), median(theirs) / median(ours)].map((value) => value.toFixed(2)),
    ]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
