// A backup is JSON Lines: one line of settings and senders, then an example a line, so that it can be streamed.

import * as v from "valibot";
import type { SenderRule } from "../classifier/sender-rules.ts";
import { findThresholdFault } from "../classifier/verdict.ts";
import { type Example, type Settings, TEACHERS } from "./schema.ts";

const FORMAT = "thresher-backup";
const VERSION = 1;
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
  examples: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

const exampleSchema: v.GenericSchema<Example> = v.object({
  fingerprint: text,
  label: v.picklist(["ham", "spam"]),
  teacher: v.picklist(TEACHERS),
  taughtAt: time,
  order: time,
  excerpt: v.object({
    headers: listOf(v.tuple([text, text])),
    text,
    hidden: text,
    links: listOf(v.object({ target: text, text })),
    markup: listOf(text),
    disguises: listOf(text),
    attachments: listOf(v.object({ name: text, type: text })),
  }),
});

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
  let lineNumber = 0;
  let examples = 0;
  for await (const untrimmed of lines) {
    lineNumber++;
    const line = untrimmed.trim();
    if (line === "") continue;
    if (head) {
      await onExample(parseLine(exampleSchema, line, lineNumber));
      examples++;
    } else {
      head = parseHead(line, lineNumber);
    }
  }
  if (!head) throw new BackupError("foreign", lineNumber);
  if (examples !== head.examples) throw new BackupError("damaged", lineNumber);
  return head;
}

function parseHead(line: string, lineNumber: number): BackupHead {
  if (!line.includes(`"${FORMAT}"`)) throw new BackupError("foreign", lineNumber);
  const { version } = parseLine(v.object({ version: v.number() }), line, lineNumber);
  if (version > VERSION) throw new BackupError("newer", lineNumber);
  return parseLine(headSchema, line, lineNumber);
}

function parseLine<T>(schema: v.GenericSchema<T>, line: string, lineNumber: number): T {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), line);
  if (!result.success) throw new BackupError("damaged", lineNumber);
  return result.output;
}
