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

/** Times by which mail is judged to be newly delivered to a folder. */
export interface Limits {
  /** When Thresher first saw the account. */
  since: number;
  /** Nothing that arrived before this is new. */
  after: number;
}

export function limitsOf(
  folder: Folder,
  { since, syncedAt }: AccountState,
  { seenUpTo = 0 }: FolderState,
): Limits {
  // Once an Inbox is synced, what it held before the install is known by its keys.
  const floor = folder.role === "inbox" && syncedAt !== undefined ? since - DELIVERY_SLACK_MS : since;
  // A local Inbox can serve several POP accounts, each fetched in its own time.
  return { since, after: folder.isOnServer ? Math.max(floor, seenUpTo - DELIVERY_SLACK_MS) : floor };
}

/** `arrival` is the server's stamp, or for want of one the Date. `wasHere` is for mail that the folder has held before. */
export function isFresh(
  message: Message,
  arrival: number,
  wasHere: boolean,
  limits: Limits,
  now: number,
): boolean {
  // Mail that is not announced as new on this computer was imported, unless a header has just had it marked read.
  const seemsImported =
    !message.folder.isOnServer && message.isRead && !message.isNew && !message.hasBuiltInMark;
  return (
    arrival > Math.max(limits.after, wasHere ? limits.since : 0, seemsImported ? now - DELIVERY_SLACK_MS : 0)
  );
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
