import { existsSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve, sep } from "node:path";
import type { Verdict } from "../classifier/verdict.ts";
import { naming, OWNER_ONLY, readBytes } from "./files.ts";
import { STANDARD_INPUT } from "./mail-files.ts";
import type { FiledMail } from "./read-mail.ts";

const FOLDERS: readonly Verdict[] = ["spam", "unsure", "ham"];

/** Makes the three folders, unless copies would land among the originals. */
export function prepareFolders(out: string, paths: readonly string[]): void {
  const folders = FOLDERS.map((verdict) => join(out, verdict));
  for (const path of paths.filter((path) => path !== STANDARD_INPUT)) {
    if (folders.some((folder) => isWithin(folder, path) || isWithin(path, folder))) {
      throw new Error(`${out} overlaps ${path}: give --out a folder apart from the mail`);
    }
  }
  for (const folder of folders) naming(folder, "write", () => mkdirSync(folder, { recursive: true }));
}

/** Copies a message into a folder, and gives the copy's path. It never replaces a file, nor copies twice. */
export function copyInto(folder: string, { file, number, raw }: FiledMail): string {
  const isWholeFile = number === undefined && file.path !== STANDARD_INPUT && statSync(file.path).isFile();
  const bytes = isWholeFile ? readBytes(file.path) : Buffer.from(raw, "latin1");
  const original = file.path === STANDARD_INPUT ? "input" : basename(file.path);
  const name = isWholeFile ? original : `${original}-${number ?? 1}.eml`;
  const extension = extname(name);
  for (let attempt = 1; ; attempt++) {
    const path = join(folder, attempt === 1 ? name : `${basename(name, extension)} (${attempt})${extension}`);
    if (!existsSync(path))
      naming(path, "write", () => writeFileSync(path, bytes, { flag: "wx", mode: OWNER_ONLY }));
    else if (statSync(path).size !== bytes.length || !readFileSync(path).equals(bytes)) continue;
    return path;
  }
}

function isWithin(inner: string, outer: string): boolean {
  return join(realPath(inner), sep).startsWith(join(realPath(outer), sep));
}

/** Follows links as far as the path exists. */
function realPath(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync(absolute);
  } catch {
    return dirname(absolute) === absolute ? absolute : join(realPath(dirname(absolute)), basename(absolute));
  }
}
