// Thunderbird lists mail on its window's thread. Describing a message costs it about a millisecond, and passing
// one over a hundredth of that, so searches are kept narrow and pages short.

import browser from "webextension-polyfill";
import { DAY_MS } from "../time.ts";
import { countMessages, type Folder } from "./folders.ts";
import { BATCH_SIZE, type Message } from "./messages.ts";

export type MessageList = messenger.messages.MessageList;
export type Scope = { folderId: string } | { accountId: string };
type Query = messenger.messages._QueryQueryInfo & Scope;

/** A folder up to this size is quicker to list whole than to search several times. */
const SMALL_FOLDER = 1500;
const SPAN_ENDS_IN_DAYS = [3, 30, 180, 1000];

async function* pagesOf(list: MessageList): AsyncIterable<Message[]> {
  let page = list;
  try {
    yield page.messages as Message[];
    while (page.id) {
      page = await browser.messages.continueList(page.id);
      yield page.messages as Message[];
    }
  } finally {
    // Thunderbird would go on through the whole folder.
    if (page.id) await browser.messages.abortList(page.id);
  }
}

export async function* pagesMatching(query: Query): AsyncIterable<Message[]> {
  // Pagination by time would set a timer for every message passed over.
  const paging = { messagesPerPage: BATCH_SIZE, autoPaginationTimeout: 0 };
  yield* pagesOf((await browser.messages.query({ ...query, ...paging })) as MessageList);
}

export async function isLarge(folder: Folder): Promise<boolean> {
  return (await countMessages(folder)) > SMALL_FOLDER;
}

/** Searches that together cover a folder, the latest dates first, for work that can stop early. */
export async function spansOf(folder: Folder): Promise<Query[]> {
  const days = (await isLarge(folder)) ? SPAN_ENDS_IN_DAYS : [];
  const ends = days.map((count) => Date.now() - count * DAY_MS);
  return [...ends, undefined].map((from, index) => ({
    folderId: folder.id,
    ...(from !== undefined && { fromDate: new Date(from) }),
    ...(index > 0 && { toDate: new Date((ends[index - 1] as number) - 1) }),
  }));
}

export function findMessages(query: Query): Promise<Message[]> {
  return gather(pagesMatching(query));
}

export function allOf(list: MessageList): Promise<Message[]> {
  return gather(pagesOf(list));
}

async function gather(pages: AsyncIterable<Message[]>): Promise<Message[]> {
  const messages: Message[] = [];
  for await (const page of pages) messages.push(...page);
  return messages;
}
