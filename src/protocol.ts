import type { MethodResult } from "./classifier/comparison.ts";
import type { Label } from "./classifier/method.ts";
import type { Scored } from "./classifier/threshold-advice.ts";
import type { LabelCounts, Thresholds } from "./classifier/verdict.ts";
import type { MessageRequests } from "./message-protocol.ts";
import type { ExampleCounts } from "./storage/examples.ts";
import type {
  AccountSettings,
  Activity,
  DayCounts,
  Example,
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

export interface Status {
  /** The first run. */
  learning: Progress | undefined;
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

export interface ReviewItem {
  messageId: number;
  subject: string;
  author: string;
  judgement: StoredJudgement;
}

export interface SortPreview {
  folder: string;
  /** In a Junk folder it is the good mail that moves. */
  isJunk: boolean;
  ham: number;
  unsure: number;
  spam: number;
  /** Sent, already in Junk, or unreadable. */
  skipped: number;
  toMove: number;
}

export type GeneralSettings = Pick<Settings, "thresholds" | "trustContacts" | "passPhrase">;

/** All that pages can ask of the background. A cancelled task gives what it had done, or undefined. */
export interface Requests extends MessageRequests {
  getStatus(): Promise<Status>;
  dismissProblems(): Promise<void>;
  settleQuestion(entry: number, learn: boolean): Promise<void>;
  cancelTask(): Promise<void>;
  getDays(count: number): Promise<DayCounts[]>;

  getSettings(): Promise<Settings>;
  changeSettings(change: Partial<GeneralSettings>): Promise<void>;
  getScores(): Promise<{ history: readonly Scored[]; usual: Thresholds }>;
  getAccounts(): Promise<AccountSummary[]>;
  changeAccount(accountId: string, change: Partial<AccountSettings>): Promise<void>;
  getComparison(): Promise<MethodResult[]>;
  saveComparison(results: MethodResult[]): Promise<void>;
  switchMethod(name: string): Promise<void>;

  getReview(): Promise<ReviewItem[]>;
  getActivity(query: string, limit: number): Promise<Found<Activity>>;
  undo(at: number): Promise<void>;

  getExamples(query: string, limit: number): Promise<Found<Example>>;
  /** The newest few that are kept but not learned, since their folder seems wrong. `relabelExample` settles one. */
  getDoubted(): Promise<Example[]>;
  relabelExample(fingerprint: string, label: Label): Promise<void>;
  eraseExample(fingerprint: string): Promise<void>;
  weighWords(words: string): Promise<number>;
  learnFolder(folderId: string, label: Label): Promise<number>;
  startAfresh(): Promise<void>;

  previewSort(folderId: string): Promise<SortPreview | undefined>;
  /** Gives the activity entry that undoes it. */
  applySort(): Promise<Activity>;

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
