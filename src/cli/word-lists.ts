import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Tally } from "../classifier/classic/counting-method.ts";
import { wordList } from "../classifier/classic/word-vote.ts";
import type { DatabaseFile } from "./database.ts";
import { naming, replaceFile } from "./files.ts";

/** Writes the two lists of `word-vote`, a word a line, and gives their paths. */
export function writeWordLists(database: DatabaseFile, folder: string): string[] {
  const state = database.replay("word-vote").engine.model.state as Tally;
  naming(folder, "write", () => mkdirSync(folder, { recursive: true }));
  return (["ham", "spam"] as const).map((label) => {
    const path = join(folder, `${label}-words.txt`);
    replaceFile(path, [
      wordList(state, label)
        .map((word) => `${word}\n`)
        .join(""),
    ]);
    return path;
  });
}
