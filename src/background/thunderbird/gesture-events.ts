// What Thunderbird's marks and moves come to, and how long their folders then need to settle.

import browser from "webextension-polyfill";
import type { Actor, Attribution } from "./attribution.ts";
import type { Folders } from "./folders.ts";
import { allOf, currentOf, type MessageList, type Messages, type RawMessage } from "./messages.ts";
import type { MailEvent, Message, Move } from "./port.ts";
import type { Reader } from "./reader.ts";
import type { Settling } from "./settling.ts";
import { WAITS } from "./waits.ts";
import type { Writer } from "./writer.ts";

export interface Parts {
  attribution: Attribution;
  folders: Folders;
  messages: Messages;
  reader: Reader;
  settling: Settling;
  writer: Writer;
}

export interface Mark {
  message: Message;
  spam: boolean;
  by: Actor;
}

export async function attributeMark(parts: Parts, raw: RawMessage, spam: boolean): Promise<Mark> {
  const { attribution, folders, messages, settling } = parts;
  const message = (await messages.describeOne(raw)) as Message;
  // Exchange's buttons have the server move the message.
  const isExchange = (await folders.typeOf(message.folder)) === "ews";
  const patience = WAITS.markFollowed[isExchange ? "exchange" : "usual"];
  const by = await attribution.whoMarked(message, spam, patience);
  if (by === "user") settling.expect(message.folder.id, WAITS.afterGesture);
  return { message: { ...message, hasBuiltInMark: by === "built-in" }, spam, by };
}

export async function describeMove(
  parts: Parts,
  originals: MessageList,
  arrivals: MessageList,
  isCopy: boolean,
): Promise<MailEvent | undefined> {
  const { attribution, folders, messages, reader, settling, writer } = parts;
  const [sources, raws] = await Promise.all([
    allOf(originals).then((all) => messages.describe(all)),
    allOf(arrivals),
  ]);
  const [source, destination] = [sources[0]?.folder, (await messages.describeOne(raws[0]))?.folder];
  if (!source || !destination) return undefined;
  // Where mail is marked as deleted rather than moved, a move is told as a copy whose original is gone.
  const isKept = isCopy && (source.id === "" || (await currentOf(sources[0] as Message)));
  if (isKept) return { type: "copied", messages: await messages.describe(raws) };

  for (const before of sources) {
    attribution.noteMove(before, destination.role === "junk");
    reader.noteLeft(before);
  }
  const arrived = await messages.describe(raws);
  const isImap = (await folders.typeOf(source)) === "imap";
  if (!arrived.map((message) => writer.isOwnMove(message)).every(Boolean)) {
    const { earliest, latest } = WAITS.standIns;
    const hasStandIns = isImap && source.accountId === destination.accountId && !arrived[0]?.hasBuiltInMark;
    if (hasStandIns) settling.expect(destination.id, earliest, latest);
    else settling.expect(destination.id, WAITS.afterGesture);
  }
  // On IMAP, Undo has no event.
  const mayBeUndo = !isImap && !(await isDisplayed(source.id));
  const sourcesByKey = Map.groupBy(sources, ({ headerKey }) => headerKey);
  const moves = arrived.flatMap((after): Move[] => {
    const before = sourcesByKey.get(after.headerKey)?.shift();
    return before ? [{ before, after, mayBeUndo }] : [];
  });
  return { type: "moved", moves };
}

/** Marks in a row that have the same author and say the same. */
export function gesturesAmong(marks: readonly Mark[]): MailEvent[] {
  const events: Extract<MailEvent, { type: "marked" }>[] = [];
  for (const { message, spam, by } of marks) {
    const last = events.at(-1);
    if (last?.by === by && last.spam === spam) last.messages.push(message);
    else if (by !== "thresher") events.push({ type: "marked", by, spam, messages: [message] });
  }
  return events;
}

/** A unified or search folder may be showing its mail. */
async function isDisplayed(folderId: string): Promise<boolean> {
  const tabs = await browser.mailTabs.query({ active: true });
  return tabs.some(({ displayedFolder }) => displayedFolder?.id === folderId || displayedFolder?.isVirtual);
}
