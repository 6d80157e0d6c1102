import { wrap } from "comlink";
import pLimit from "p-limit";
import { findMethod } from "../classifier/methods.ts";
import { arrivalTime, type Excerpt } from "../mail/excerpt.ts";
import type { MessageRecord } from "../storage/schema.ts";
import { getDatabase } from "./database.ts";
import { fetchRaw } from "./fetching.ts";
import { headerKeyOf, type Message, refresh } from "./messages.ts";
import type { Digest, DigestMessage } from "./reading-worker.ts";
import { settings } from "./settings.ts";

/** A message that has been read, with what Thresher remembers of it. */
export interface Mail {
  message: Message;
  excerpt: Excerpt;
  record: MessageRecord;
  /** The id of the folder to which Thresher has since moved it. */
  movedTo?: string;
}

/** Messages that have left their folder are in neither list. */
export interface Reading<Read> {
  mails: Read[];
  unreadable: Message[];
  error?: unknown;
}

type Content = Digest & { message: Message };

/** Reading holds a few copies of a message in memory, so large ones go one at a time. */
const LARGE_BYTES = 2_000_000;
const readLimits = { small: pLimit(16), large: pLimit(1) };
const digest = wrap<DigestMessage>(headStart.worker);

/** Gives undefined if the message has left its folder, and throws if it is there but cannot be read. */
export async function readMail(message: Message): Promise<Mail | undefined> {
  const { mails, unreadable, error } = await readAll([message]);
  if (unreadable.length > 0) throw error;
  return mails[0];
}

export async function readAll(messages: readonly Message[]): Promise<Reading<Mail>> {
  return withRecords(await readContents(messages));
}

/** One unreadable message does not hold up the rest. */
export async function readContents(messages: readonly Message[]): Promise<Reading<Content>> {
  const results = await Promise.allSettled(messages.map(readContent));
  return {
    mails: results.flatMap((result) => (result.status === "fulfilled" && result.value ? [result.value] : [])),
    unreadable: messages.filter((_, index) => results[index]?.status === "rejected"),
    error: results.find((result) => result.status === "rejected")?.reason,
  };
}

/** One transaction for all: starting one costs more than a lookup. */
export async function withRecords(reading: Reading<Content>): Promise<Reading<Mail>> {
  const { store } = (await getDatabase()).transaction("records");
  const mails = reading.mails.map(async ({ message, excerpt, fingerprint }) => {
    // A message opened from a file has no folder.
    const accountId = message.external ? "" : message.folder.accountId;
    const record = (await store.get([accountId, fingerprint])) ?? {
      accountId,
      fingerprint,
      headerKey: headerKeyOf(message),
      seenAt: Date.now(),
      done: false,
      inJunk: false,
    };
    return { message, excerpt, record };
  });
  return { ...reading, mails: await Promise.all(mails) };
}

export function recordsOf(mails: Iterable<Mail>): MessageRecord[] {
  return Array.from(mails, ({ record }) => record);
}

export function arrivedBefore({ excerpt }: Mail, time: number): boolean {
  // Dates in mail are cut to whole seconds.
  return (arrivalTime(excerpt) ?? Number.POSITIVE_INFINITY) + 1000 < time;
}

async function readContent(message: Message): Promise<Content | undefined> {
  try {
    const limit = readLimits[message.size > LARGE_BYTES ? "large" : "small"];
    const digested = await limit(async () => digest(await fetchRaw(message)));
    // Done for a whole batch at once, this would leave the worker idle meanwhile.
    findMethod(settings().method)?.prepare?.(digested.excerpt);
    return { message, ...digested };
  } catch (error) {
    if (await refresh(message.id)) throw error;
    return undefined;
  }
}
