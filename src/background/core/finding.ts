// A search passes over the whole folder on the window's thread, so searches are few and narrow.

import { DAY_MS } from "../../time.ts";
import { type Folder, LARGE_FOLDER, type Mailbox, type Message, type Query } from "../thunderbird/port.ts";
import type { Context } from "./context.ts";

const SPAN_ENDS_IN_DAYS = [3, 30, 180, 1000];

export type Sought = Pick<Message, "headerKey" | "headerMessageId"> & { date?: number };

export async function findAll(mailbox: Mailbox, folder: Folder, query?: Query): Promise<Message[]> {
  const messages: Message[] = [];
  for await (const page of mailbox.list(folder, query)) messages.push(...page);
  return messages;
}

/** The messages in a folder that have the header key of one of these, in one search. */
export async function findLike(
  mailbox: Mailbox,
  folder: Folder,
  sought: readonly Sought[],
): Promise<Message[]> {
  if (!sought[0]) return [];
  const keys = new Set(sought.map(({ headerKey }) => headerKey));
  // Mail with no Date is given the time at which each folder first listed it.
  const from = sought.reduce((earliest, { date = 0 }) => Math.min(earliest, date), Number.POSITIVE_INFINITY);
  const query = keys.size === 1 ? { headerMessageId: sought[0].headerMessageId } : { from: from - DAY_MS };
  return (await findAll(mailbox, folder, query)).filter(({ headerKey }) => keys.has(headerKey));
}

export async function isLarge(mailbox: Mailbox, folder: Folder): Promise<boolean> {
  return (await mailbox.count(folder)).total > LARGE_FOLDER;
}

export async function emptyAmong(mailbox: Mailbox, folders: readonly Folder[]): Promise<Folder[]> {
  const counts = await Promise.all(folders.map((folder) => mailbox.count(folder)));
  return folders.filter((_, index) => counts[index]?.total === 0);
}

/** Searches that together cover a folder back to `earliest`, the latest dates first, for work that can stop early. */
export async function spansOf(
  { mailbox, clock }: Context,
  folder: Folder,
  earliest?: number,
): Promise<Query[]> {
  const days = (await isLarge(mailbox, folder)) ? SPAN_ENDS_IN_DAYS : [];
  const ends = days
    .map((count) => clock.now() - count * DAY_MS)
    .filter((end) => earliest === undefined || end > earliest + DAY_MS);
  return [...ends, earliest].map((from, index) => ({
    from,
    to: index > 0 ? (ends[index - 1] as number) - 1 : undefined,
  }));
}

/** The header keys of the mail in an account's folders never to be learned from. Gmail shows it in All Mail too. */
export async function keysNeverToLearn(
  { mailbox, preferences }: Context,
  accountId: string,
): Promise<Set<number>> {
  const keys = new Set<number>();
  const { neverLearn } = preferences.of(accountId);
  if (neverLearn.length === 0) return keys;
  const folders = (await mailbox.folders(accountId)).filter(
    // All Mail itself holds a copy of everything.
    ({ path, role }) => neverLearn.includes(path) && (role === "ordinary" || role === "inbox"),
  );
  for (const folder of folders) {
    for await (const page of mailbox.list(folder)) for (const { headerKey } of page) keys.add(headerKey);
  }
  return keys;
}

/** The folder's name as the user knows it. */
export async function placeOf(mailbox: Mailbox, { accountId, name }: Folder): Promise<string> {
  const account = (await mailbox.accounts()).find(({ id }) => id === accountId);
  return account ? `${account.name} › ${name}` : name;
}
