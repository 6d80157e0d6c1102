import type { MethodResult } from "./classifier/comparison.ts";
import type { Label } from "./classifier/method.ts";
import type { Reason } from "./classifier/reasons.ts";
import type { Scored } from "./classifier/threshold-advice.ts";
import type { LabelCounts, Thresholds } from "./classifier/verdict.ts";
import type { MessageRequests } from "./message-protocol.ts";
import type { ExampleCounts } from "./storage/examples.ts";
import type {
  AccountSettings,
  Activity,
  DayCounts,
  Example,
  Finding,
  Notices,
  Problem,
  Settings,
  StoredJudgement,
} from "./storage/schema.ts";
import type { Found } from "./storage/search.ts";

export interface Progress {
  done: number;
  /** 0 while the work is still being counted. */
  total: number;
}

/** A mass gesture that teaches nothing until the user confirms it. */
export interface Question {
  /** The key of its activity entry. */
  entry: number;
  label: Label;
  count: number;
}

/** How many messages wait for the user. */
export interface Waiting {
  unsure: number;
  offers: number;
}

export interface Status extends Notices {
  /** The first run. */
  learning: Progress | undefined;
  /** It is looking through the mail that an account already held, for some in the wrong place. */
  isSurveying: boolean;
  /** The user has switched off every account that gets mail. */
  isOff: boolean;
  waiting: Waiting;
  /** Long work that the user asked for. */
  task: Progress | undefined;
  learned: LabelCounts;
  /** The chosen method has no starter, and too few examples. */
  isWaiting: boolean;
  examples: ExampleCounts;
  problems: Problem[];
  questions: Question[];
  /** The chosen method is not trusted to move mail. */
  tagsOnly: boolean;
}

export interface FolderSummary {
  id: string;
  path: string;
  name: string;
  role: string;
}

export interface AccountSummary {
  id: string;
  name: string;
  settings: AccountSettings;
  folders: FolderSummary[];
}

/** A message as a page lists it, with enough to find it again when its id has changed. */
export interface Listed {
  id: number;
  headerKey: number;
  headerMessageId: string;
  folderId: string;
  /** Its account and folder, as the user knows them. */
  place: string;
  date: number;
  subject: string;
  author: string;
  address: string;
}

export interface Glimpse {
  reasons: Reason[];
  /** The start of the message. */
  text: string;
}

export interface ReviewItem extends Listed {
  /** The key of its verdict's activity entry. */
  entry: number;
  judgement: StoredJudgement;
}

/** A message that Thresher offers to move into Spam or out of it. */
export interface Offer extends Listed, Pick<Finding, "fingerprint" | "looksLike" | "isSure"> {}

/** What was done about the offers, for Undo. */
export interface Settlement {
  answered: number;
  entries: number[];
  declined: Pick<Finding, "folderId" | "fingerprint">[];
}

export interface Mistake extends Pick<Scored, "label" | "score"> {
  subject: string;
  author: string;
}

export interface SortPreview {
  folder: string;
  /** In a Spam folder it is the good mail that moves. */
  isJunk: boolean;
  ham: number;
  unsure: number;
  spam: number;
  /** Sent, already in Spam, or unreadable. */
  skipped: number;
  toMove: number;
}

export type GeneralSettings = Pick<Settings, "thresholds" | "trustContacts" | "passPhrase">;

/** All that pages can ask of the background. A cancelled task gives what it had done, or undefined. */
export interface Requests extends MessageRequests {
  getStatus(): Promise<Status>;
  dismissWelcome(): Promise<void>;
  /** Until the built-in filter is next seen at work. */
  dismissBuiltIn(): Promise<void>;
  dismissProblems(): Promise<void>;
  settleQuestion(entry: number, learn: boolean): Promise<void>;
  cancelTask(): Promise<void>;
  getDays(count: number): Promise<DayCounts[]>;

  getSettings(): Promise<Settings>;
  changeSettings(change: Partial<GeneralSettings>): Promise<void>;
  getScores(): Promise<{ history: readonly Scored[]; usual: Thresholds }>;
  getMistakes(thresholds: Thresholds): Promise<Mistake[]>;
  getAccounts(): Promise<AccountSummary[]>;
  changeAccount(accountId: string, change: Partial<AccountSettings>): Promise<void>;
  getComparison(): Promise<MethodResult[]>;
  saveComparison(results: MethodResult[]): Promise<void>;
  switchMethod(name: string): Promise<void>;

  getReview(): Promise<ReviewItem[]>;
  getOffers(): Promise<Offer[]>;
  settleOffers(ticked: Offer[], left: Offer[]): Promise<Settlement>;
  undoSettlement(settlement: Settlement): Promise<void>;
  glimpse(item: Listed): Promise<Glimpse>;
  /** Gives its id. */
  locate(item: Listed): Promise<number>;
  /** Gives the activity entry that undoes it. */
  answerListed(item: Listed, label: Label): Promise<number>;
  getActivity(query: string, limit: number): Promise<Found<Activity>>;
  undo(at: number): Promise<void>;

  getExamples(query: string, limit: number): Promise<Found<Example>>;
  relabelExample(fingerprint: string, label: Label): Promise<void>;
  eraseExample(fingerprint: string): Promise<void>;
  weighWords(words: string): Promise<number>;
  isInExamples(words: string): Promise<boolean>;
  learnFolder(folderId: string, label: Label): Promise<number>;
  startAfresh(): Promise<void>;

  previewSort(folderId: string): Promise<SortPreview | undefined>;
  /** What the last preview would move, newest first. */
  getSortPlan(): Promise<Listed[]>;
  /** Moves all but the messages with these ids, and gives the activity entry that undoes it. */
  applySort(leftOut?: number[]): Promise<Activity>;
  /** Any folder's account and name, also of a unified or search folder. */
  describeFolder(folderId: string): Promise<string>;

  exportBackup(): Promise<Blob | undefined>;
  importBackup(file: Blob): Promise<{ examples: number; senders: number }>;
}

/** Ends when the background has nothing to do or wait for, and gives the number of jobs that it has begun. */
export interface IdleRequest {
  name: "untilIdle";
}

export interface Request {
  name: keyof Requests;
  parameters: unknown[];
}
