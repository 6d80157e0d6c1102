import { readFileSync } from "node:fs";
import type { Lesson } from "../../src/classifier/method.ts";
import { type IndexEntry, readIndex } from "../../src/cli/corpus-index.ts";
import { readExcerpt } from "../../src/mail/read.ts";
import { type Source, splitSource } from "../../src/mail/source.ts";

export interface Sample extends Lesson, IndexEntry {
  source: Source;
}

export interface Corpus {
  name: string;
  mail: Sample[];
}

export async function loadCorpus(name: string, indexPath: string): Promise<Corpus> {
  const mail: Sample[] = [];
  for (const entry of readIndex(indexPath)) {
    const source = splitSource(readFileSync(entry.path, "latin1"));
    mail.push({ ...entry, source, excerpt: await readExcerpt(source) });
  }
  return { name, mail };
}

/** The message with another body, and with some headers replaced or added, read again from its bytes. */
export async function rewritten(
  sample: Sample,
  body: string,
  headers: Record<string, string> = {},
): Promise<Sample> {
  const fields = {
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Transfer-Encoding": "8bit",
    ...headers,
  };
  let { head } = sample.source;
  for (const [name, value] of Object.entries(fields)) {
    const line = Buffer.from(`${name}: ${value}\n`).toString("latin1");
    const field = new RegExp(`^${name}:.*\n(?:[ \t].*\n)*`, "im");
    head = field.test(head) ? head.replace(field, () => line) : head + line;
  }
  const source = { head, body: Buffer.from(body).toString("latin1") };
  return { ...sample, source, excerpt: await readExcerpt(source) };
}
