// The pieces that several transitions share.

import type { MessageRecord } from "../../storage/schema.ts";
import type { Marks, Message } from "../thunderbird/port.ts";
import type { Step } from "./types.ts";

export function isInJunk({ folder }: Message): boolean {
  return folder.role === "junk";
}

/** Whether it has gone into Spam or come out of it since it was last seen. */
export function hasCrossed({ state }: MessageRecord, message: Message): boolean {
  return isInJunk(message) ? state === "judged" || state === "rescued" : state === "junked";
}

/** The record of a message that is seen in its folder. */
export function at(record: MessageRecord, { folder }: Message): MessageRecord {
  return { ...record, folderId: folder.id, movingTo: undefined, movingWith: undefined };
}

/** The record of a message that is staying where it is seen. */
export function arrive(record: MessageRecord, message: Message): MessageRecord {
  const outside = record.state === "rescued" ? "rescued" : "judged";
  return { ...at(record, message), state: isInJunk(message) ? "junked" : outside };
}

/** Thresher's own move. The tag tells the user, and Thresher on other computers, whose it was. */
export function toSpam(record: MessageRecord, markRead: boolean): Step {
  const leaving = { ...record, home: record.folderId };
  return {
    effects: { marks: { spam: true, tag: "spam", ...(markRead && { read: true }) }, move: "spam" },
    meanwhile: { ...leaving, state: "moving" },
    next: { ...leaving, state: "junked" },
  };
}

/** Without its answer, unsure mail is an open question again. */
export function marksFor(standing: "junked" | "unanswered", record?: MessageRecord): Marks {
  if (standing === "junked") return { spam: true, tag: "none" };
  return { spam: false, tag: record?.judgement?.verdict === "unsure" ? "unsure" : "none" };
}
