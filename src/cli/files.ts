import { readFileSync, statSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import type { Excerpt } from "../mail/excerpt.ts";
import { readExcerpt } from "../mail/read.ts";
import { splitSource } from "../mail/source.ts";

/** Well above what mail servers accept, and well below the longest string Node can hold. */
const MAX_FILE_MEGABYTES = 200;

export function readBytes(path: string): Buffer {
  return naming(path, "read", () => {
    if (statSync(path).size > MAX_FILE_MEGABYTES * 1e6)
      throw new Error(`larger than ${MAX_FILE_MEGABYTES} MB`);
    return readFileSync(path);
  });
}

export function writeText(path: string, text: string): void {
  naming(path, "write", () => writeFileSync(path, text));
}

export function readMessageFile(path: string): Promise<Excerpt> {
  return readExcerpt(splitSource(readBytes(path).toString("latin1")));
}

function naming<T>(path: string, verb: string, access: () => T): T {
  try {
    return access();
  } catch (error) {
    const { errno, message } = error as NodeJS.ErrnoException;
    throw new Error(`cannot ${verb} ${path}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}`);
  }
}
