// Thunderbird calls mail new after a repair, an import or a move by another device. Only its arrival time can tell.

import type { AccountState, FolderState } from "../../storage/schema.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../time.ts";
import type { Folder, Message } from "../thunderbird/port.ts";

/** A server can deliver mail a little out of the order in which it stamped it. */
const DELIVERY_SLACK_MS = HOUR_MS;
/** A long sync comes in pieces, the newest first, so what it brought does not count as seen at once. */
const SYNC_LASTS_MS = 10 * MINUTE_MS;
/** How far an honest Date can lie before the arrival. */
const DATE_SLACK_MS = 2 * DAY_MS;

/** Mail that reached the server after this time is newly delivered to the folder. */
export function freshAfter(
  folder: Folder,
  { since, syncedAt }: AccountState,
  { seenUpTo }: FolderState,
): number {
  // Once an Inbox is synced, what it held before the install is known by its keys.
  const floor = folder.role === "inbox" && syncedAt !== undefined ? since - DELIVERY_SLACK_MS : since;
  return Math.max(floor, (seenUpTo ?? 0) - DELIVERY_SLACK_MS);
}

/** `arrival` is the server's stamp. Mail that has none was never delivered, unless its Date says so. */
export function isFresh(message: Message, arrival: number | undefined, after: number, now: number): boolean {
  // No other device can have read mail on this computer. It was imported, unless a header has just had it marked read.
  const seemsImported =
    !message.folder.isOnServer && message.isRead && !message.isNew && !message.hasBuiltInMark;
  return (arrival ?? message.date) > (seemsImported ? Math.max(after, now - DELIVERY_SLACK_MS) : after);
}

export function isDatedOld({ date }: Message, after: number): boolean {
  return date < after - DATE_SLACK_MS;
}

/** The folder's times, after all its mail has been dealt with. `arrivals` are those of the fresh mail among it. */
export function afterLook(
  { seenUpTo, newest }: FolderState,
  arrivals: readonly number[],
  now: number,
): Pick<FolderState, "seenUpTo" | "newest"> {
  const isOver = newest !== undefined && now > newest.notedAt + SYNC_LASTS_MS;
  const waiting = isOver ? undefined : newest;
  const latest = arrivals.reduce((a, b) => Math.max(a, Math.min(b, now)), waiting?.arrival ?? 0);
  return {
    seenUpTo: isOver ? Math.max(seenUpTo ?? 0, newest.arrival) : seenUpTo,
    newest: latest > 0 ? { arrival: latest, notedAt: waiting?.notedAt ?? now } : undefined,
  };
}
