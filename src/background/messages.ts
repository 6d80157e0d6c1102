import pLimit from "p-limit";
import browser from "webextension-polyfill";
import { hashText } from "../classifier/hash.ts";
import { arrivalTime, type Excerpt } from "../mail/excerpt.ts";
import { readExcerpt } from "../mail/read.ts";
import { fingerprint, splitSource } from "../mail/source.ts";
import type { MessageRecord } from "../storage/schema.ts";
import { getDatabase } from "./database.ts";
import type { Folder } from "./folders.ts";
import { fetchRaw } from "./server-calls.ts";

export type MessageList = messenger.messages.MessageList;
/** A message in a folder of an account, as it was when Thunderbird described it. */
export type Message = Omit<messenger.messages.MessageHeader, "folder"> & { folder: Folder };

/** A message that has been read, with what Thresher remembers of it. */
export interface Mail {
  message: Message;
  excerpt: Excerpt;
  record: MessageRecord;
  /** The id of the folder to which Thresher has since moved it. */
  movedTo?: string;
}

/** How many messages one turn deals with. */
export const BATCH_SIZE = 50;
/** Reading holds a few copies of a message in memory, so large ones go one at a time. */
const LARGE_BYTES = 2_000_000;
const readLimits = { small: pLimit(8), large: pLimit(1) };

/** Recognises a message from the list alone. It survives moves and restarts, but two messages can share it. */
export function headerKeyOf({ headerMessageId, author, subject }: Message): number {
  return hashText(`${headerMessageId}\n${author}\n${subject}`);
}

export async function* pagesOf(list: MessageList): AsyncIterable<Message[]> {
  for (let page = list; ; page = await browser.messages.continueList(page.id as string)) {
    yield page.messages as Message[];
    if (!page.id) return;
  }
}

export async function allOf(list: MessageList): Promise<Message[]> {
  const messages: Message[] = [];
  for await (const page of pagesOf(list)) messages.push(...page);
  return messages;
}

export async function findMessages(query: messenger.messages._QueryQueryInfo): Promise<Message[]> {
  return allOf((await browser.messages.query(query)) as MessageList);
}

/** The time in its Date header, which is the sender's word. */
export function timeOf({ date }: Message): number {
  return new Date(date).getTime();
}

export function arrivedBefore({ excerpt }: Mail, time: number): boolean {
  // Dates in mail are cut to whole seconds.
  return (arrivalTime(excerpt) ?? Number.POSITIVE_INFINITY) + 1000 < time;
}

/** The message as it is now, or undefined if it has been moved or deleted. */
export function refresh(id: number): Promise<Message | undefined> {
  return browser.messages.get(id).then(
    (message) => message as Message,
    () => undefined,
  );
}

/** Gives undefined if the message has left its folder, and throws if it is there but cannot be read. */
export async function readMail(message: Message): Promise<Mail | undefined> {
  const content = await readContent(message);
  return content && (await withRecords([content]))[0];
}

interface Content {
  message: Message;
  excerpt: Excerpt;
  fingerprint: string;
}

async function readContent(message: Message): Promise<Content | undefined> {
  try {
    return await readLimits[message.size > LARGE_BYTES ? "large" : "small"](async () => {
      const source = splitSource(await fetchRaw(message));
      const [excerpt, print] = await Promise.all([readExcerpt(source), fingerprint(source)]);
      return { message, excerpt, fingerprint: print };
    });
  } catch (error) {
    if (await refresh(message.id)) throw error;
    return undefined;
  }
}

export interface Reading {
  mails: Mail[];
  unreadable: Message[];
  error?: unknown;
}

/** One unreadable message does not hold up the rest. */
export async function readAll(messages: readonly Message[]): Promise<Reading> {
  const results = await Promise.allSettled(messages.map(readContent));
  return {
    mails: await withRecords(
      results.flatMap((result) => (result.status === "fulfilled" && result.value ? [result.value] : [])),
    ),
    unreadable: messages.filter((_, index) => results[index]?.status === "rejected"),
    error: results.find((result) => result.status === "rejected")?.reason,
  };
}

/** The records that may be this message's, without reading it. */
export async function likelyRecords(message: Message): Promise<MessageRecord[]> {
  const records = await (await getDatabase()).getAllFromIndex("records", "headerKey", headerKeyOf(message));
  return records.filter(({ accountId }) => accountId === message.folder.accountId);
}

/** One transaction for all: starting one costs more than a lookup. */
async function withRecords(contents: readonly Content[]): Promise<Mail[]> {
  const { store } = (await getDatabase()).transaction("records");
  return Promise.all(
    contents.map(async ({ message, excerpt, fingerprint }) => {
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
    }),
  );
}
