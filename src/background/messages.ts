import browser from "webextension-polyfill";
import { hashText } from "../classifier/hash.ts";
import type { MessageRecord } from "../storage/schema.ts";
import { getDatabase } from "./database.ts";
import type { Folder } from "./folders.ts";

/** A message in a folder of an account, as it was when Thunderbird described it. */
export type Message = Omit<messenger.messages.MessageHeader, "folder"> & { folder: Folder };

/** How many messages one turn deals with. */
export const BATCH_SIZE = 50;

/** Recognises a message from the list alone. It survives moves and restarts, but two messages can share it. */
export function headerKeyOf({ headerMessageId, author, subject }: Message): number {
  return hashText(`${headerMessageId}\n${author}\n${subject}`);
}

/** The time in its Date header, which is the sender's word. */
export function timeOf({ date }: Message): number {
  return new Date(date).getTime();
}

/** The message as it is now, or undefined if it has been moved or deleted. */
export function refresh(id: number): Promise<Message | undefined> {
  return browser.messages.get(id).then(
    (message) => message as Message,
    () => undefined,
  );
}

/** The records that may be this message's, without reading it. */
export async function likelyRecords(message: Message): Promise<MessageRecord[]> {
  const records = await (await getDatabase()).getAllFromIndex("records", "headerKey", headerKeyOf(message));
  return records.filter(({ accountId }) => accountId === message.folder.accountId);
}
