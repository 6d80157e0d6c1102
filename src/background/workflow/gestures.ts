// What a mark or a move in this Thunderbird says, from the message list alone: the message may not be readable yet.

import type { Answer, MessageRecord } from "../../storage/schema.ts";
import type { Message, Move } from "../thunderbird/port.ts";
import { isInJunk } from "./places.ts";
import { undoesDrag } from "./sighted.ts";

export type Said = Pick<Answer, "label" | "way" | "relocate" | "from">;

/** Undefined for Thresher's own mark, whose event can wake a page that no longer knows of it. */
export function saidByMark(
  message: Message,
  spam: boolean,
  records: readonly MessageRecord[],
): Said | undefined {
  const isOwn = ({ state, movingTo }: MessageRecord): boolean =>
    spam
      ? state === "moving" && !message.isRead
      : state !== "junked" && movingTo !== undefined && isInJunk(message);
  return records.some(isOwn) ? undefined : saidByButton(message, spam ? "spam" : "ham");
}

export function saidByButton(message: Message, label: Said["label"]): Said {
  return { label, way: "button", relocate: label === "spam" || isInJunk(message) };
}

/**
 * `waiting` is an answer for the message that is not yet carried out. "follow" sends it after the message,
 * "undo" takes back the last drag, and undefined is a move that says nothing.
 */
export function saidByMove(
  move: Move,
  records: readonly MessageRecord[],
  waiting: Answer | undefined,
  now: number,
): Said | "follow" | "undo" | undefined {
  const { before, after, mayBeUndo } = move;
  if (records.some(({ movingTo }) => movingTo === after.folder.id)) return undefined;
  const isHeard = ({ folderId, drag }: MessageRecord): boolean =>
    folderId === after.folder.id && drag?.from === before.folder.id;
  if (!waiting && records.some(isHeard)) return undefined;
  const nothingNew = waiting && "follow";
  const from = before.folder.id;
  // Deleting says nothing, and neither does filing within Spam or outside it.
  if (isInJunk(before) === isInJunk(after) || after.folder.role === "trash") return nothingNew;
  const isReturn = (record: MessageRecord): boolean =>
    undoesDrag(record, after, now) || (!waiting && record.folderId === after.folder.id);
  if (mayBeUndo && (returnsDrag(waiting, after) || records.some(isReturn))) return "undo";
  const label = isInJunk(after) ? "spam" : "ham";
  // Thunderbird's own buttons move what they mark. Not Spam always takes it to the Inbox, not to its home.
  if (waiting?.label === label) return { label, way: waiting.way, relocate: waiting.relocate, from };
  if (label === "spam" && !isUsersMoveToJunk(move, records, waiting)) return nothingNew;
  return { label, way: "drag", relocate: false, from };
}

/** Whether the message of a waiting answer is back where it was moved from. */
export function returnsDrag(waiting: Answer | undefined, { folder }: Message): boolean {
  return waiting !== undefined && waiting.way !== "button" && waiting.from === folder.id;
}

function isUsersMoveToJunk(
  { before, after }: Move,
  records: readonly MessageRecord[],
  waiting: Answer | undefined,
): boolean {
  if (after.hasBuiltInMark) return false;
  // Not Spam returns mail to the Inbox as new, where it meets the message filters again.
  if (waiting) return waiting.way !== "button" || !before.isNew;
  if (records.some(({ state }) => state === "moving" || state === "junked")) return false;
  if (before.folder.role === "trash") return !before.isMarkedSpam;
  // A message filter gets to new mail before Thresher does.
  return !before.isNew || records.length > 0;
}
