// Thunderbird's events do not say who acted: the user, the built-in filter or Thresher. These are the clues.

import { delay } from "es-toolkit";
import { headerKeyOf, likelyRecords, type Message } from "./messages.ts";
import { Recent } from "./recent.ts";

/** The list's spam icon marks the message first and sets it read within this time. */
const READ_FOLLOWS_MS = 1000;
const POLL_MS = 50;

const ownMarks = new Recent<string>(5000);
const beingJunked = new Recent<number>(5000);
const turnedRead = new Recent<number>(5000);
/** Folders where the built-in filter has just marked something, and may be about to mark or move more. */
const builtInAtWork = new Recent<string>(2000);
/** Folders with mail so fresh that the built-in filter may not have reached it. */
const freshArrivals = new Recent<string>(10_000);
const builtInMarks = new Recent<number>(600_000);
const justMoved = new Recent<string>(30_000);
const justLeft = new Recent<string>(30_000);

export function noteOwnMark({ id }: Message, junk: boolean): void {
  ownMarks.add(`${id} ${junk}`);
  if (junk) beingJunked.add(id);
}

export function noteRead({ id }: Message): void {
  turnedRead.add(id);
}

export function noteArrival(folderId: string): void {
  freshArrivals.add(folderId);
}

/** A sweep can see moved mail before the move's event has had its turn, and must not take it for new. */
export function noteMoved(message: Message): void {
  justMoved.add(listingOf(message));
}

export function wasJustMoved(message: Message): boolean {
  return justMoved.has(listingOf(message));
}

/** Thunderbird announces mail as new even after its own filter has moved it, and then has no content for it. */
export function noteLeft(message: Message): void {
  justLeft.add(listingOf(message));
}

export function hasJustLeft(message: Message): boolean {
  return justLeft.has(listingOf(message));
}

function listingOf(message: Message): string {
  return `${message.folder?.id} ${headerKeyOf(message)}`;
}

export function hasBuiltInMark(message: Message): boolean {
  return builtInMarks.has(headerKeyOf(message)) || (message.junk && message.new);
}

/** Call as the event arrives, with the message as the event describes it. */
export async function whoMarked(message: Message, junk: boolean): Promise<"thresher" | "built-in" | "user"> {
  if (ownMarks.take(`${message.id} ${junk}`)) return "thresher";
  // The built-in filter overwrites a mark that Thresher set just before it got to the message.
  if (!junk && message.new && beingJunked.has(message.id)) return "built-in";
  if (junk && !message.read && (await isBoundForJunk(message))) return "thresher";
  if (!junk || (await isUsersSpamMark(message))) {
    builtInMarks.take(headerKeyOf(message));
    return "user";
  }
  builtInAtWork.add(message.folder.id);
  builtInMarks.add(headerKeyOf(message));
  return "built-in";
}

/** Outlasts the page's memory: Thresher judged it spam, and the user has not said otherwise. */
export async function isBoundForJunk(message: Message): Promise<boolean> {
  const records = await likelyRecords(message);
  return records.some(
    ({ judgement, wasTaught, done, inJunk }) =>
      judgement?.verdict === "spam" && !wasTaught && (inJunk || !done),
  );
}

/** The built-in filter marks only new, unread mail. The user's mark leaves the message read. */
async function isUsersSpamMark(message: Message): Promise<boolean> {
  if (message.read) return true;
  // It can be set to mark its spam as read too, so a change to read proves nothing while it is at work.
  if (message.new && builtInAtWork.has(message.folder.id)) return false;
  if (message.new && (await likelyRecords(message)).length === 0) return false;
  for (let waited = 0; waited < READ_FOLLOWS_MS && !turnedRead.has(message.id); waited += POLL_MS)
    await delay(POLL_MS);
  // The user may have switched off marking as read.
  return turnedRead.has(message.id) || (!message.new && !freshArrivals.has(message.folder.id));
}

/** Whether the built-in filter, set to move its spam, took this message to Junk. `source` is how it left. */
export function isBuiltInMove(source: Message): boolean {
  return (
    (source.junk && source.new) ||
    (builtInAtWork.has(source.folder.id) && builtInMarks.has(headerKeyOf(source)))
  );
}
