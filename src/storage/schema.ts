import type { DBSchema } from "idb";
import type { MethodResult } from "../classifier/comparison.ts";
import type { EngineState, Judgement } from "../classifier/engine.ts";
import type { Label } from "../classifier/method.ts";
import type { SenderRule } from "../classifier/sender-rules.ts";
import type { Warning } from "../classifier/senders/warning.ts";
import type { Scored } from "../classifier/threshold-advice.ts";
import type { Thresholds, Verdict } from "../classifier/verdict.ts";
import type { Excerpt, NamedAddress } from "../mail/excerpt.ts";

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

/** What is kept of a judgement. It holds no text from the message. */
export interface StoredJudgement extends Pick<Judgement, "verdict" | "score" | "ruling"> {
  /** The kinds of impersonation that it was warned of. */
  warned?: Warning["kind"][];
}

/**
 * - `new`: not yet dealt with.
 * - `judged`: outside Spam, and left there.
 * - `moving`: Thresher is taking it to Spam.
 * - `junked`: in Spam, or deleted from there.
 * - `rescued`: the user took it out of Spam or called it good, so Thresher never junks it.
 */
export type MessageState = "new" | "judged" | "moving" | "junked" | "rescued";

/** What Thresher remembers of a message, in whichever account. It holds no text from the message. */
export interface MessageRecord {
  fingerprint: string;
  /** Finds the record without reading the message. Not unique. */
  headerKey: number;
  seenAt: number;
  state: MessageState;
  /** Where it was last seen. */
  folderId: string;
  /** The folder it was in before Spam. */
  home?: string;
  /** From just before Thresher moves it until it is seen there. */
  movingTo?: string;
  /** The tag that it should arrive with. A move can overtake the change of a tag. */
  movingWith?: "unsure" | "spam" | "rescued" | "none";
  judgement?: StoredJudgement;
  /** The answer that the user gave by their last move or button, which Thunderbird's Undo may yet take back. */
  drag?: { at: number; entry: number; from: string };
  /** Thresher undoes the built-in filter's mark once, and its move once. */
  overruled?: "mark" | "move";
  /** It has been learned or answered for, so its folder teaches nothing more, even if the example is erased. */
  wasTaught?: boolean;
}

/** What the user said of a message, kept from the click until the message is both learned and in its place. */
export interface Answer {
  /** Unique, and so the key. */
  at: number;
  /** The key of its activity entry, which the answers of a mass gesture share. */
  entry: number;
  label: Label;
  /** By a button or a mark, by a move in this Thunderbird, or by a move that was only seen afterwards. */
  way: "button" | "drag" | "elsewhere";
  /** Whether Thresher takes the mail to where its label belongs, or the user has chosen a place. */
  relocate: boolean;
  /** Thresher's move for it is one that Thunderbird's Undo takes back. */
  joinsUndo?: boolean;
  /** The folder that the mail was taken from, if it was moved. */
  from?: string;
  /** Undefined for a message opened from a file. */
  folderId: string | undefined;
  headerMessageId: string;
  headerKey: number;
  /** The message's Date, which narrows a search for many. */
  date?: number;
  /** It teaches nothing until the user confirms it. Once the mail is in its place, it is only a question. */
  held?: "unplaced" | "question";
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
  /** The daily count that its answer added to. */
  counted?: "missed" | "lost";
}

export interface Activity {
  /** Unique, and so the key. */
  at: number;
  actor: "thresher" | Teacher;
  /** A message's subject and sender, or for work on a folder, its name. "" for the first run. */
  subject: string;
  author: string;
  messages: MessageRef[];
  judgement?: StoredJudgement;
  /** Work on many messages, and their number. */
  bulk?: { kind: "sort" | "learn" | "answer"; count: number };
  /** The examples it added carry `at` as their time. `replaced` is what they took the place of. */
  lesson?: { label: Label; replaced: Omit<Example, "excerpt">[] };
  switchedOff?: SwitchedOff[];
  /** The sender entries that the user made or removed, as they were before. */
  ruled?: { change: SenderRule["kind"] | "remove"; before: SwitchedOff[] };
  undone?: boolean;
}

/** A sender entry as it was before a change. With no `kind`, there was none. */
export type SwitchedOff = Pick<SenderRule, "pattern"> & Partial<SenderRule>;

export interface DayCounts extends Record<Verdict, number> {
  day: number;
  accountId: string;
  /** Mail that the user called spam after Thresher called it good, and the reverse. */
  missed: number;
  lost: number;
}

/** A message that turned up in one folder while another still listed it. */
export interface Doubt {
  headerKey: number;
  headerMessageId: string;
  date: number;
  folderId: string;
  lastSeenIn: string;
  /** If it is in both folders until then, it is a copy. */
  until: number;
}

export interface AccountState {
  /** When Thresher first saw the account. Earlier mail is never filtered. */
  since: number;
  /** When the account's first sync was over. */
  syncedAt?: number;
  /** Until then, the folders that the first run has been through. */
  learnedFolders: string[];
  /** Folders that listed nothing when they were to be learned, perhaps because the server was slow. */
  emptyFolders: string[];
  /** When Thresher last met a tag of its own that it had not set. */
  otherComputerAt?: number;
}

export interface FolderState {
  /** The header keys of its messages that have been dealt with: all in an Inbox or Spam, elsewhere the latest. */
  keys: Int32Array;
  /** The keys of those that left most lately. */
  departed: Int32Array;
  /** Messages that the folder counts but does not list, such as those marked as deleted, or before `knownFrom`. */
  hidden: number;
  /** In a huge Inbox, mail with an earlier Date has only been counted. */
  knownFrom?: number;
  /** Outside an Inbox and Spam, how many messages it held when it was last searched. */
  searchedCount?: number;
  /** A key for each time that a message came back from a read with no content. */
  emptyReads: number[];
  /** Everything delivered before this time, by the server's clock, has been seen. */
  seenUpTo?: number;
  /** The next `seenUpTo`, and when it was noted. */
  newest?: { arrival: number; notedAt: number };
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

/** A message that looks like spam in an Inbox, or good in Spam. It holds no text from the message. */
export interface Finding {
  fingerprint: string;
  headerKey: number;
  headerMessageId: string;
  date: number;
  folderId: string;
  looksLike: Label;
  /** It is offered with its box ticked. */
  isSure: boolean;
  foundAt: number;
  /** The user chose to leave it where it is. */
  isDeclined?: boolean;
}

export interface SafetyNetState {
  findings: Finding[];
  /** The ids of the folders whose mail from before the install has been looked through. */
  surveyed: string[];
  /** How many good examples the user had given when Spam was last looked through. */
  goodAnswers: number;
}

/** What decides the advice on the Overview. */
export interface Notices {
  /** The user has closed the welcome. */
  isWelcomed?: boolean;
  /** When and where the built-in filter last marked mail. */
  builtIn?: { at: number; accountId: string };
}

export interface SavedModel extends EngineState {
  history: Scored[];
  /** The fingerprints of examples whose presumed label it set aside. */
  doubted: string[];
  /** The order of the last example it has learned. */
  lastOrder: number;
  /** Shows whether the rest is as it was saved. */
  seal?: number;
}

export interface StateValues {
  settings: Settings;
  problems: Problem[];
  /** Those in the address books on this computer, which are slow to list. */
  contacts: NamedAddress[];
  doubts: Doubt[];
  safetyNet: SafetyNetState;
  notices: Notices;
  /** The activity entries of unsure mail that Review last failed to find. */
  missingFromReview: number[];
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
    indexes: { order: [number, string]; teacher: [Teacher, Label, number]; sender: [string, Label] };
  };
  records: {
    key: string;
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
  folders: { key: string; value: FolderState };
  state: { key: keyof StateValues; value: StateValues[keyof StateValues] };
}
