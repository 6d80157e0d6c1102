import type { DBSchema } from "idb";
import type { MethodResult } from "../classifier/comparison.ts";
import type { EngineState } from "../classifier/engine.ts";
import type { Label } from "../classifier/method.ts";
import type { Ruling, SenderRule } from "../classifier/sender-rules.ts";
import type { Scored } from "../classifier/threshold-advice.ts";
import type { Thresholds, Verdict } from "../classifier/verdict.ts";
import type { Excerpt } from "../mail/excerpt.ts";

/** Who gave an example its label, weakest first. `sent` is mail they wrote, `habit` mail they kept or answered. */
export const TEACHERS = ["sent", "folder", "habit", "user"] as const;
export type Teacher = (typeof TEACHERS)[number];

export interface Example {
  fingerprint: string;
  label: Label;
  teacher: Teacher;
  taughtAt: number;
  /**
   * Its place in a replay. Answers use their time. Mail from folders uses its rank by arrival within its
   * label, between 0 and 1, which interleaves ham and spam whenever each was read.
   */
  order: number;
  excerpt: Excerpt;
}

export interface Judgement {
  verdict: Verdict;
  score: number;
  ruling?: Ruling;
}

/** What Thresher did with a message in one account. It holds no text from the message. */
export interface MessageRecord {
  accountId: string;
  fingerprint: string;
  /** Finds the record without reading the message. Not unique. */
  headerKey: number;
  seenAt: number;
  judgement?: Judgement;
  /** False from the verdict until its action has succeeded. */
  done: boolean;
  inJunk: boolean;
  /** The folder it was in before Junk. */
  home?: string;
  /** Set before Thresher moves it, so that the move's event is not taken for the user's. */
  movingTo?: string;
  /** Thresher undoes the built-in filter's mark once, and its move once. */
  markCleared?: boolean;
  movedBack?: boolean;
  /** It has been an example once, so keeping it teaches nothing more, even if that example was erased. */
  wasTaught?: boolean;
}

/** An answer of the user's, kept from the click until the message is both learned and in its place. */
export interface Answer {
  at: number;
  label: Label;
  /** Whether Thresher takes the mail to where its label belongs, or the user has chosen a place. */
  relocate: boolean;
  /** The folder that the user took the mail from, if they moved it. */
  from?: string;
  folderId: string | undefined;
  headerMessageId: string;
  headerKey: number;
}

/** Enough to find a message again after it has moved. */
export interface MessageRef {
  accountId: string;
  fingerprint: string;
  headerMessageId: string;
  headerKey: number;
  /** The id of the folder that held it, and of the one it was moved to. */
  from: string;
  to?: string;
}

export interface Activity {
  /** Unique, and so the key. */
  at: number;
  actor: "thresher" | Teacher;
  /** A message's subject and sender, or for work on a folder, its name. */
  subject: string;
  author: string;
  messages: MessageRef[];
  judgement?: Judgement;
  /** Work on a whole folder, and the number of messages moved or learned. */
  bulk?: { kind: "sort" | "learn"; count: number };
  /** The examples it added carry `at` as their time. `replaced` is what they took the place of. */
  lesson?: { label: Label; replaced: Omit<Example, "excerpt">[]; counted?: "missed" | "lost" };
  /** The sender entry that the lesson switched off, as it was. With no `kind`, there was none. */
  switchedOff?: Pick<SenderRule, "pattern"> & Partial<SenderRule>;
  undone?: boolean;
}

export interface DayCounts extends Record<Verdict, number> {
  day: number;
  accountId: string;
  /** Mail that the user called spam after Thresher called it good, and the reverse. */
  missed: number;
  lost: number;
}

export interface AccountState {
  /** When Thresher first saw the account. Earlier mail is never filtered. */
  since: number;
  /** The Inbox's first sync is over, so whatever appears in it now is new, whatever its dates say. */
  synced: boolean;
  learned: boolean;
  /** Folders that listed nothing when they were to be learned, perhaps because the server was slow. */
  emptyFolders: string[];
}

/** Folders are named by their path within the account, which is the same on every computer. */
export interface AccountSettings {
  enabled: boolean;
  /** Spam is tagged, and nothing is moved. */
  trial: boolean;
  markRead: boolean;
  /** "" for the account's Junk folder. */
  spamFolder: string;
  unwatched: string[];
  neverLearn: string[];
}

export interface Settings {
  /** 0 until the user changes something. */
  changedAt: number;
  method: string;
  thresholds: Thresholds;
  trustContacts: boolean;
  passPhrase: string;
  /** By account id here, and by account name in a backup. */
  accounts: Record<string, AccountSettings>;
}

export interface Problem {
  kind: "read" | "move" | "mark" | "learn" | "answer" | "other";
  /** The folder concerned, or "". */
  place: string;
  detail: string;
  at: number;
}

export interface SavedModel extends EngineState {
  history: Scored[];
  /** The order of the last example it has learned. */
  lastOrder: number;
  /** Shows whether the rest is as it was saved. */
  seal?: number;
}

export interface StateValues {
  settings: Settings;
  problems: Problem[];
  model: SavedModel;
  /** The saved model has learned something that a replay would not. */
  modelIsStale: boolean;
  comparison: MethodResult[];
  /** The thresholds that were in use when the user left each method. */
  thresholdsByMethod: Record<string, Thresholds>;
}

export interface Schema extends DBSchema {
  examples: {
    key: string;
    value: Example;
    indexes: { order: [number, string]; teacher: [Teacher, Label, number] };
  };
  records: {
    key: [accountId: string, fingerprint: string];
    value: MessageRecord;
    indexes: { headerKey: number; seenAt: number };
  };
  answers: { key: number; value: Answer };
  activity: { key: number; value: Activity; indexes: { verdict: [Verdict, number] } };
  days: { key: [day: number, accountId: string]; value: DayCounts };
  senders: { key: string; value: SenderRule };
  /** The addresses that the user has written to. */
  correspondents: { key: string; value: true };
  accounts: { key: string; value: AccountState };
  /** For each Inbox, the header keys of the messages already dealt with. */
  inboxes: { key: string; value: Int32Array };
  state: { key: keyof StateValues; value: StateValues[keyof StateValues] };
}
