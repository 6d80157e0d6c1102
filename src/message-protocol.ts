// The part of the protocol that is about single messages and their senders.

import type { Newsletter } from "./background/thunderbird/port.ts";
import type { ClueGroup } from "./classifier/clue-groups.ts";
import type { Label } from "./classifier/method.ts";
import type { Reason } from "./classifier/reasons.ts";
import type { SenderRule } from "./classifier/sender-rules.ts";
import type { Warning } from "./classifier/senders/warning.ts";
import type { StoredJudgement } from "./storage/schema.ts";

export interface MessageReport {
  /** "" if there is none, or it is forged. */
  sender: string;
  warnings: Warning[];
  /** As Thresher would judge it now. Undefined while it knows too little. */
  judgement: StoredJudgement | undefined;
  reasons: Reason[];
  clues: ClueGroup[];
  onArrival: StoredJudgement | undefined;
  /** What the user said it is. */
  answer: Label | undefined;
  /** For a familiar newsletter that the user has called spam or blocked. */
  newsletter: Newsletter | undefined;
}

/** Why an entry may cover far more than the user means. */
export type Caution = { pattern: string } & (
  | { kind: "ownDomain" | "freeMail" | "manySenders" }
  /** It covers this many senders of good mail. */
  | { kind: "goodSenders"; count: number }
);

export interface MessageRequests {
  describeMessage(messageId: number): Promise<MessageReport>;
  /** `joinsUndo` is for a button in a mail tab, where Ctrl+Z should take it back. */
  answer(messageIds: number[], label: Label, joinsUndo?: boolean): Promise<void>;
  ruleOnSenders(messageIds: number[], kind: SenderRule["kind"]): Promise<void>;

  getSenders(): Promise<SenderRule[]>;
  checkSenders(patterns: string[], kind: SenderRule["kind"]): Promise<Caution[]>;
  /** Gives the user's own addresses among the patterns, which are left out. */
  addSenders(patterns: string[], kind: SenderRule["kind"]): Promise<string[]>;
  switchSender(pattern: string, enabled: boolean): Promise<void>;
  removeSender(pattern: string): Promise<void>;
}

/** What the banner inside a message can say: with no answer, it asks whether to appear. */
export interface BannerRequest {
  banner: { answer?: Label };
}

/** With no warnings, it only asks whether the message is spam. */
export interface Banner {
  warnings: Warning[];
}
