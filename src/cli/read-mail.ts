import { statSync } from "node:fs";
import type { Excerpt } from "../mail/excerpt.ts";
import { nothingWasRead, reportSkipped } from "./failures.ts";
import { cannot, readChunks } from "./files.ts";
import { findMailFiles, type MailFile, STANDARD_INPUT } from "./mail-files.ts";
import { splitMessages } from "./mbox.ts";
import { parseAll } from "./parsing.ts";
import { NO_PROGRESS, startProgress } from "./progress.ts";

export interface FiledMail {
  /** The file's path, followed in an mbox by a colon and the message's number. */
  name: string;
  file: MailFile;
  number: number | undefined;
  raw: string;
  excerpt: Excerpt;
}

/** Every message at the paths, a few in memory at a time. What cannot be read is named and passed over. */
export async function* readMail(paths: readonly string[], task?: string): AsyncIterable<FiledMail> {
  const files = findMailFiles(paths);
  const progress = task ? startProgress(task, () => totalBytes(files)) : NO_PROGRESS;
  let count = 0;
  try {
    for await (const mail of parseAll(storedIn(files))) {
      progress.advance(mail.raw.length);
      if ("failure" in mail) {
        reportSkipped(cannot("read", mail.name, new Error(mail.failure)));
        continue;
      }
      count++;
      yield mail;
    }
  } finally {
    progress.stop();
  }
  if (count === 0) throw nothingWasRead(paths.join(", "));
}

async function* storedIn(files: readonly MailFile[]): AsyncIterable<Omit<FiledMail, "excerpt">> {
  for (const file of files) {
    const { path, mayBeMbox, inFolder } = file;
    try {
      for await (const { raw, number } of splitMessages(
        path === STANDARD_INPUT ? process.stdin : readChunks(path),
        mayBeMbox,
      )) {
        const name = number === undefined ? path : `${path}:${number}`;
        if (typeof raw !== "string") reportSkipped(cannot("read", name, raw));
        // An empty file is how Thunderbird stores an empty mail folder.
        else if (raw !== "" || !inFolder) yield { name, file, number, raw };
      }
    } catch (error) {
      reportSkipped(cannot("read", path, error));
    }
  }
}

function totalBytes(files: readonly MailFile[]): number {
  return files.reduce((sum, { path }) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0);
}
