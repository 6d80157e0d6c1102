import type { Label } from "../../classifier/method.ts";
import type { Answer, MessageRecord, StoredJudgement } from "../../storage/schema.ts";
import type { Marks, Message } from "../thunderbird/port.ts";

/** A message turned up in a folder, and no event says that the user put it there to answer for it. */
export interface Sighting {
  type: "sighted";
  message: Message;
  /** It was delivered since the folder was last seen. */
  isFresh: boolean;
  /** The user lets Thresher filter this folder, or for a Spam folder, its account. */
  isFiltered: boolean;
  /** False for mail that is in, or came from, a folder never to be learned from. */
  mayLearn: boolean;
  /** False in trial mode, and for a method that may only tag. */
  mayMove: boolean;
  markRead: boolean;
  /** Its headers say that the provider filed it as spam. */
  wasFiledAsSpam: boolean;
  /** It is also still where it was last seen, so it has not moved. */
  isCopy: boolean;
  /** Today's, for a message that has had none. */
  judgement: StoredJudgement | undefined;
  /** That of its example. */
  label: Label | undefined;
  now: number;
}

export type WorkflowEvent =
  | Sighting
  | { type: "answered"; message: Message; answer: Answer; markRead: boolean }
  /** The user asked for a move that says nothing about the message, by Sort or by Undo. */
  | { type: "sent"; message: Message; to: Destination; markRead: boolean };

export type Destination = "spam" | "home" | { id: string; isJunk: boolean };

export interface Effects {
  /** Learn it: as the user's answer, or as spam on its folder's word. */
  learn?: "answer" | "folder";
  /** Take back what this activity entry learned from it. */
  unlearn?: number;
  /** The user has answered by moving it, on another device or without an event. */
  infer?: Label;
  marks?: Marks;
  move?: Destination;
  logVerdict?: true;
}

export interface Step {
  effects: Effects;
  /** Stored before the effects, so that they can be finished after a crash or a failure. */
  meanwhile?: MessageRecord;
  /** Stored once they have all succeeded. */
  next: MessageRecord;
}
