import { statSync } from "node:fs";
import type { Excerpt } from "../mail/excerpt.ts";
import type { Source } from "../mail/source.ts";
import { nothingWasRead, reportSkipped } from "./failures.ts";
import { cannot, readChunks } from "./files.ts";
import { findMailFiles, type MailFile, STANDARD_INPUT } from "./mail-files.ts";
import { type Stored, splitMessages } from "./mbox.ts";
import { readMessage } from "./message.ts";
import { NO_PROGRESS, startProgress } from "./progress.ts";

export interface Mail {
  /** The file's path, followed in an mbox by a colon and the message's number. */
  name: string;
  file: MailFile;
  number: number | undefined;
  raw: string;
  source: Source;
  excerpt: Excerpt;
}

/** Every message at the paths, one at a time. What cannot be read is named and passed over. */
export async function* readMail(paths: readonly string[], task?: string): AsyncIterable<Mail> {
  const files = findMailFiles(paths);
  const progress = task ? startProgress(task, () => totalBytes(files)) : NO_PROGRESS;
  let count = 0;
  try {
    for (const file of files) {
      for await (const { raw, number } of storedIn(file)) {
        const name = number === undefined ? file.path : `${file.path}:${number}`;
        if (typeof raw !== "string") {
          reportSkipped(cannot("read", name, raw));
          continue;
        }
        progress.advance(raw.length);
        // An empty file is how Thunderbird stores an empty mail folder.
        if (raw === "" && file.inFolder) continue;
        const message = await readMessage(name, raw).catch(reportSkipped);
        if (!message) continue;
        count++;
        yield { name, file, number, raw, ...message };
      }
    }
  } finally {
    progress.stop();
  }
  if (count === 0) throw nothingWasRead(paths.join(", "));
}

async function* storedIn({ path, mayBeMbox }: MailFile): AsyncIterable<Stored> {
  try {
    yield* splitMessages(path === STANDARD_INPUT ? process.stdin : readChunks(path), mayBeMbox);
  } catch (error) {
    reportSkipped(cannot("read", path, error));
  }
}

function totalBytes(files: readonly MailFile[]): number {
  return files.reduce((sum, { path }) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0);
}
