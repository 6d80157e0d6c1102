import { dirname, resolve } from "node:path";
import type { Label, Lesson } from "../classifier/method.ts";
import { nothingWasRead, reportSkipped } from "./failures.ts";
import { readText } from "./files.ts";
import { readMessageFile } from "./message.ts";
import { withProgress } from "./progress.ts";

export interface IndexEntry {
  label: Label;
  path: string;
}

const ENTRY = /^(spam|ham)\s+(?:"(.+)"|(.+))$/i;

/** Reads lines of `spam PATH` or `ham PATH`, with paths relative to the index's folder. */
export function readIndex(indexPath: string): IndexEntry[] {
  const lines = readText(indexPath).split(/\r\n?|\n/);
  const entries = lines.flatMap((line, index): IndexEntry[] => {
    if (line.trim() === "") return [];
    const [, label, quoted, bare] = ENTRY.exec(line.trim()) ?? [];
    const path = quoted ?? bare;
    if (!label || !path) {
      throw new Error(
        `${indexPath}, line ${index + 1}: expected "spam PATH" or "ham PATH" in UTF-8, found "${line.slice(0, 60)}"`,
      );
    }
    return [{ label: label.toLowerCase() as Label, path: resolve(dirname(indexPath), path) }];
  });
  if (entries.length === 0) throw new Error(`${indexPath} lists no messages`);
  return entries;
}

/** The messages of an index. One that cannot be read is named and passed over. */
export async function* readLessons(entries: readonly IndexEntry[]): AsyncIterable<Lesson> {
  let count = 0;
  for (const { label, path } of withProgress("Reading", entries)) {
    const excerpt = await readMessageFile(path).catch(reportSkipped);
    if (!excerpt) continue;
    count++;
    yield { label, excerpt };
  }
  if (count === 0) throw nothingWasRead("the index");
}
