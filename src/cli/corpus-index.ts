import { dirname, resolve } from "node:path";
import type { Label, Lesson } from "../classifier/method.ts";
import { readBytes, readMessageFile } from "./files.ts";

export interface IndexEntry {
  label: Label;
  path: string;
}

const ENTRY = /^(spam|ham)\s+(?:"(.+)"|(.+))$/i;

/** Reads lines of `spam PATH` or `ham PATH`, with paths relative to the index's folder. */
export function readIndex(indexPath: string): IndexEntry[] {
  const lines = new TextDecoder().decode(readBytes(indexPath)).split(/\r\n?|\n/);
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

export async function* readLessons(entries: readonly IndexEntry[]): AsyncIterable<Lesson> {
  for (const { label, path } of entries) yield { label, excerpt: await readMessageFile(path) };
}
