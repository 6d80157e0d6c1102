// A backup is JSON Lines: one line of settings and senders, then an example a line, so that it can be streamed.

import * as v from "valibot";
import type { SenderRule } from "../classifier/sender-rules.ts";
import { findThresholdFault } from "../classifier/verdict.ts";
import type { Excerpt } from "../mail/excerpt.ts";
import { type Excerpt1, upgradeExcerpt } from "./migrations/excerpt-2.ts";
import { type Example, type Settings, TEACHERS } from "./schema.ts";

const FORMAT = "thresher-backup";
const VERSION = 2;
const NOTICE = "This file holds excerpts of your mail. Keep it as private as the mail itself.";

export interface BackupHead {
  settings: Settings;
  senders: SenderRule[];
  /** How many examples follow, so that a file cut short is noticed. */
  examples: number;
}

/** Why a file was refused. */
export class BackupError extends Error {
  constructor(
    readonly fault: "foreign" | "newer" | "damaged",
    readonly line: number,
  ) {
    const messages = {
      foreign: "not a Thresher backup",
      newer: "made by a newer Thresher: update Thresher to read it",
      damaged: `damaged or cut short at line ${line}`,
    };
    super(messages[fault]);
  }
}

const time = v.pipe(v.number(), v.finite(), v.minValue(0));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const text = v.pipe(v.string(), v.maxLength(20_000));
const listOf = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.maxLength(1000));

const headSchema: v.GenericSchema<BackupHead> = v.object({
  settings: v.object({
    changedAt: time,
    method: text,
    thresholds: v.pipe(
      v.object({ ham: v.number(), spam: v.number() }),
      v.check((thresholds) => !findThresholdFault(thresholds)),
    ),
    trustContacts: v.boolean(),
    passPhrase: text,
    accounts: v.record(
      text,
      v.object({
        enabled: v.boolean(),
        trial: v.boolean(),
        markRead: v.boolean(),
        spamFolder: text,
        unwatched: v.array(text),
        neverLearn: v.array(text),
      }),
    ),
  }),
  senders: v.array(
    v.object({ pattern: text, kind: v.picklist(["allow", "block"]), enabled: v.boolean(), changedAt: time }),
  ),
  examples: count,
});

const contents = {
  headers: listOf(v.tuple([text, text])),
  text,
  hidden: text,
  links: listOf(v.object({ target: text, text, wrapped: v.optional(text) })),
  markup: listOf(text),
  disguises: listOf(text),
  attachments: listOf(v.object({ name: text, type: text })),
};
const namedAddress = v.object({ name: text, address: text });
const check = v.object({ method: text, result: text, domain: text });
const excerpt1: v.GenericSchema<Excerpt1> = v.object(contents);
const excerpt2: v.GenericSchema<Excerpt> = v.object({
  ...contents,
  from: namedAddress,
  replyTo: listOf(text),
  to: listOf(namedAddress),
  arrivedAt: v.optional(v.pipe(v.number(), v.finite())),
  hops: listOf(v.object({ by: text, from: text })),
  reports: listOf(v.object({ server: text, hopsAbove: count, checks: listOf(check) })),
});

function exampleSchema(version: number): v.GenericSchema<unknown, Example> {
  return v.object({
    fingerprint: text,
    label: v.picklist(["ham", "spam"]),
    teacher: v.picklist(TEACHERS),
    taughtAt: time,
    order: time,
    excerpt: version < 2 ? v.pipe(excerpt1, v.transform(upgradeExcerpt)) : excerpt2,
  });
}

export function headLine(head: BackupHead): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, notice: NOTICE, ...head })}\n`;
}

export function exampleLine(example: Example): string {
  return `${JSON.stringify(example)}\n`;
}

/**
 * Checks a backup line by line, hands each example to `onExample`, and gives the head. It throws a
 * `BackupError` at the first fault, which may be the last line: change nothing before it has returned.
 */
export async function readBackup(
  lines: AsyncIterable<string> | Iterable<string>,
  onExample: (example: Example) => void | Promise<void>,
): Promise<BackupHead> {
  let head: BackupHead | undefined;
  let schema = exampleSchema(VERSION);
  let lineNumber = 0;
  let examples = 0;
  for await (const untrimmed of lines) {
    lineNumber++;
    const line = untrimmed.trim();
    if (line === "") continue;
    if (head) {
      await onExample(parseLine(schema, line, lineNumber));
      examples++;
    } else {
      schema = exampleSchema(versionOf(line, lineNumber));
      head = parseLine(headSchema, line, lineNumber);
    }
  }
  if (!head) throw new BackupError("foreign", lineNumber);
  if (examples !== head.examples) throw new BackupError("damaged", lineNumber);
  return head;
}

function versionOf(line: string, lineNumber: number): number {
  if (!line.includes(`"${FORMAT}"`)) throw new BackupError("foreign", lineNumber);
  const { version } = parseLine(v.object({ version: v.number() }), line, lineNumber);
  if (version > VERSION) throw new BackupError("newer", lineNumber);
  return version;
}

function parseLine<T>(schema: v.GenericSchema<unknown, T>, line: string, lineNumber: number): T {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), line);
  if (!result.success) throw new BackupError("damaged", lineNumber);
  return result.output;
}
