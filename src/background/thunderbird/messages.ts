// Thunderbird lists mail on its window's thread. Describing a message costs it about a millisecond, and passing
// one over a hundredth of that, so pages are short.

import browser from "webextension-polyfill";
import { hashText } from "../../classifier/hash.ts";
import type { Attribution } from "./attribution.ts";
import type { Folders, RawFolder } from "./folders.ts";
import { type Folder, type Message, NO_FOLDER, type Query } from "./port.ts";
import { keyOfTag, tagAmong } from "./tags.ts";

export type RawMessage = messenger.messages.MessageHeader;
export type MessageList = messenger.messages.MessageList;

const PAGE_SIZE = 50;

export async function* pagesOf(list: MessageList): AsyncIterable<RawMessage[]> {
  let page = list;
  try {
    yield page.messages;
    while (page.id) {
      page = await browser.messages.continueList(page.id);
      yield page.messages;
    }
  } finally {
    // Thunderbird would go on through the whole folder.
    if (page.id) await browser.messages.abortList(page.id);
  }
}

export async function allOf(list: MessageList): Promise<RawMessage[]> {
  const messages: RawMessage[] = [];
  for await (const page of pagesOf(list)) messages.push(...page);
  return messages;
}

/** The hash is stored, so it must never change. */
export function headerKeyOf({ headerMessageId, author, subject }: RawMessage): number {
  return hashText(`${headerMessageId}\n${author}\n${subject}`);
}

/** Thunderbird gives the ids of stand-ins, and of a folder that was fetched afresh, to other messages. */
export async function currentOf({
  id,
  headerKey,
}: Pick<Message, "id" | "headerKey">): Promise<RawMessage | undefined> {
  const raw = await browser.messages.get(id).catch(() => undefined);
  return raw && headerKeyOf(raw) === headerKey ? raw : undefined;
}

/** Turns Thunderbird's descriptions of messages into the port's. */
export class Messages {
  constructor(
    private readonly folders: Folders,
    private readonly attribution: Attribution,
  ) {}

  async describe(raws: readonly RawMessage[]): Promise<Message[]> {
    const folders = new Map<string | undefined, Folder>([[undefined, NO_FOLDER]]);
    for (const { folder } of raws)
      if (!folders.has(folder?.id)) folders.set(folder?.id, await this.folders.describe(folder as RawFolder));
    return raws.map((raw) => this.#convert(raw, folders.get(raw.folder?.id) as Folder));
  }

  async describeOne(raw: RawMessage | undefined): Promise<Message | undefined> {
    return raw && (await this.describe([raw]))[0];
  }

  async *list(
    folder: Folder,
    { from, to, isRead, headerMessageId, tags }: Query = {},
  ): AsyncIterable<Message[]> {
    const list = await browser.messages.query({
      folderId: folder.id,
      fromDate: from === undefined ? undefined : new Date(from),
      toDate: to === undefined ? undefined : new Date(to),
      read: isRead,
      headerMessageId,
      tags: tags && { mode: "any", tags: Object.fromEntries(tags.map((tag) => [keyOfTag(tag), true])) },
      messagesPerPage: PAGE_SIZE,
      // Pagination by time would set a timer for every message passed over.
      autoPaginationTimeout: 0,
    });
    for await (const page of pagesOf(list as MessageList)) yield await this.describe(page);
  }

  #convert(raw: RawMessage, folder: Folder): Message {
    const { id, headerMessageId, author, subject, size } = raw;
    const message = {
      id,
      folder,
      headerKey: headerKeyOf(raw),
      headerMessageId,
      author,
      subject,
      recipients: [...raw.recipients, ...raw.ccList, ...raw.bccList],
      date: new Date(raw.date).getTime(),
      size,
      isRead: raw.read ?? false,
      isNew: raw.new,
      isMarkedSpam: raw.junk,
      hasBuiltInMark: false,
      tag: tagAmong(raw.tags),
    };
    message.hasBuiltInMark = this.attribution.hasBuiltInMark(message);
    return message;
  }
}
