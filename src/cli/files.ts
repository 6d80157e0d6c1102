import { appendFileSync, closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import writeFileAtomic from "write-file-atomic";

/** For a file or message held in memory whole: above what mail servers accept, and within a 256 MB heap. */
const MAX_MEGABYTES = 50;
export const MAX_BYTES = MAX_MEGABYTES * 1e6;
export const TOO_LARGE = `larger than ${MAX_MEGABYTES} MB`;
export const OWNER_ONLY = 0o600;
const CHUNK_BYTES = 65_536;

export function readBytes(path: string): Buffer {
  return naming(path, "read", () => {
    if (statSync(path).size > MAX_BYTES) throw new Error(TOO_LARGE);
    return readFileSync(path);
  });
}

export function readText(path: string): string {
  return new TextDecoder().decode(readBytes(path));
}

/** Each chunk is overwritten by the next. Blocking reads are several times quicker than a stream on small files. */
export function* readChunks(path: string): Iterable<Buffer> {
  const file = openSync(path, "r");
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
      yield buffer.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

export function* readLines(path: string): Iterable<string> {
  const decoder = new TextDecoder();
  let unfinished = "";
  for (const chunk of readChunks(path)) {
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    if (unfinished.length > MAX_BYTES) throw new Error(`a line is ${TOO_LARGE}`);
    yield* lines;
  }
  yield unfinished;
}

/** Writes a private file. Whenever that is interrupted, `path` is old or new, and whole. */
export function replaceFile(path: string, pieces: Iterable<string | Uint8Array>): void {
  // The library wants all the data at once, and a database need not fit in memory.
  const fill = (draft: string): void => {
    for (const piece of pieces) appendFileSync(draft, piece);
  };
  naming(path, "write", () => writeFileAtomic.sync(path, "", { mode: OWNER_ONLY, tmpfileCreated: fill }));
}

export function naming<T>(path: string, verb: string, access: () => T): T {
  try {
    return access();
  } catch (error) {
    throw cannot(verb, path, error);
  }
}

export function cannot(verb: string, path: string, cause: unknown): Error {
  const { errno, message } = cause as NodeJS.ErrnoException;
  return new Error(`cannot ${verb} ${path}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}`);
}
