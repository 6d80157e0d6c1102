import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "es-toolkit";
import type { Corpus, Sample } from "../accuracy/corpus.ts";
import { bogofilter } from "../bogofilter.ts";
import { only } from "../claims/corpus.ts";
import { printColumns, printTable } from "../report.ts";

const ROUNDS = 5;
/** A smaller corpus is classified several times over, so that starting up is not most of the time. */
const MIN_FILES = 4000;
const MBOX_MEGABYTES = [100, 1000];
const PRINT_PEAK =
  'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

const node = (...words: string[]): string =>
  execFileSync(process.execPath, words, { encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY });
const thresher = (...words: string[]): string => node("dist/cli.js", ...words);

/** Both learn the mail, and then take turns to classify it. */
export function reportCommandLine({ name, mail }: Corpus): void {
  const folder = mkdtempSync(join(tmpdir(), "thresher-speed-"));
  const [ham, spam, db] = [join(folder, "ham"), join(folder, "spam"), join(folder, "db")];
  const copies = Math.ceil(MIN_FILES / mail.length);
  const files = copies * mail.length;
  const secondsOf = (classify: () => string): number => {
    const started = performance.now();
    const verdicts = classify().trimEnd().split("\n").length;
    if (verdicts < files) throw new Error(`Only ${verdicts} of ${files} were classified`);
    return (performance.now() - started) / 1000;
  };
  try {
    for (const path of [ham, spam]) mkdirSync(path);
    const addCopy = (copy: number): void => {
      for (const [index, { label, path }] of mail.entries())
        copyFileSync(path, join(folder, label, `${copy}-${index}.eml`));
    };
    addCopy(0);
    thresher("train", "--db", db, "--ham", ham, "--spam", spam);
    bogofilter(folder, ["-n", "-B", ham]);
    bogofilter(folder, ["-s", "-B", spam]);
    for (let copy = 1; copy < copies; copy++) addCopy(copy);
    const theirs: number[] = [];
    const ours: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      theirs.push(secondsOf(() => bogofilter(folder, ["-T", "-B", ham, spam]).output));
      ours.push(secondsOf(() => thresher("classify", "--db", db, ham, spam)));
    }
    printTable(`${name}: seconds to classify ${files} files`, [
      ["bogofilter -B", "thresher classify", "times as fast"],
      [median(theirs), median(ours), median(theirs) / median(ours)].map((value) => value.toFixed(2)),
    ]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function reportLargeMbox(mail: readonly Sample[]): void {
  const folder = mkdtempSync(join(tmpdir(), "thresher-speed-"));
  const db = join(folder, "db");
  const writeMbox = (name: string, samples: readonly Sample[], bytes: number): string => {
    for (let index = 0, written = 0; written < bytes; index++) {
      const { head, body } = (samples[index % samples.length] as Sample).source;
      const entry = `From - Thu Jan  1 00:00:00 1970\n${head}\n${body.replace(/^From /gm, ">From ")}\n`;
      appendFileSync(join(folder, name), entry, "latin1");
      written += entry.length;
    }
    return join(folder, name);
  };
  try {
    const taught = (["ham", "spam"] as const).flatMap((label) => [
      `--${label}`,
      writeMbox(label, only(label, mail), 5e6),
    ]);
    thresher("train", "--db", db, ...taught);
    const columns = MBOX_MEGABYTES.map((megabytes) => {
      const mbox = writeMbox(`${megabytes}`, mail, megabytes * 1e6);
      const started = performance.now();
      const lines = node("--import", PRINT_PEAK, "dist/cli.js", "classify", "--db", db, mbox)
        .trimEnd()
        .split("\n");
      return {
        messages: lines.filter((line) => line.includes(mbox)).length,
        seconds: (performance.now() - started) / 1000,
        "peak memory, MB": Number(lines.at(-1)) / 1000,
      };
    });
    printColumns("Classifying an mbox of so many MB", MBOX_MEGABYTES, columns);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
