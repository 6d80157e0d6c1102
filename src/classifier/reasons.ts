// Chooses the few reasons that a person is given for a verdict.

import type { Excerpt } from "../mail/excerpt.ts";
import type { ClueGroup, Topic } from "./clue-groups.ts";
import type { Judgement } from "./engine.ts";
import type { Label } from "./method.ts";
import type { Ruling } from "./sender-rules.ts";
import { claimOf } from "./senders/claim.ts";
import { isPublicMail } from "./senders/sites.ts";
import type { Warning } from "./senders/warning.ts";
import type { LabelCounts } from "./verdict.ts";

const TWO_SIDED = ["headline", "wording", "style", "headers"] as const;
/** Anyone can take a good name, and a good word for links or attachments would be read as "safe to open". */
const ACCUSING = [
  "sender",
  "links",
  "attachments",
  "imitation",
  "padding",
  "disguise",
  "checks",
  "server",
  "refused",
] as const;

/** Every string in it comes from mail: show it only as text. */
export type Reason =
  | { kind: "warning"; warning: Warning }
  | { kind: "ruling"; ruling: Ruling }
  /** Clues about this carried the score to that side. */
  | { kind: "typical"; topic: (typeof TWO_SIDED)[number]; side: Label; examples: string[] }
  | { kind: (typeof ACCUSING)[number] }
  | { kind: "nearCopy"; side: Label; answeredAt: number | undefined }
  /** The other mail from its address that has been learned. */
  | ({ kind: "history" } & LabelCounts)
  | { kind: "firstMail" }
  | { kind: "confirmed"; site: string }
  /** No clue is worth naming. */
  | { kind: "littleEvidence" };

export interface Grounds {
  excerpt: Excerpt;
  judgement: Judgement;
  clues: readonly ClueGroup[];
  /** Undefined if it has no address, or the user's own, which spam forges. */
  history: LabelCounts | undefined;
  /** When the user answered for the message of which it is a near copy. */
  answeredAt: number | undefined;
  /** Those of the examples of its wording that the user's other mail bears out. */
  commonWords: readonly string[];
}

const MAX_REASONS = 3;
const MAX_EXAMPLES = 3;
/** In log-odds, and as a share of the strongest group on its side. Less than this has not carried a score. */
const TELLING = { weight: 0.4, share: 0.15 };

/** The most important first. */
export function chooseReasons(grounds: Grounds): Reason[] {
  const { judgement, history } = grounds;
  const { verdict, ruling, warnings, isForged, isTooEarly } = judgement;
  const against = isTooEarly ? [] : scoredReasons(grounds, "spam");
  if (isForged || warnings.length > 0) {
    const alarms = warnings.map((warning): Reason => ({ kind: "warning", warning }));
    const blocked: Reason[] = ruling?.reason === "block" ? [{ kind: "ruling", ruling }] : [];
    // The history of a borrowed address is someone else's.
    const others = against.filter(({ kind }) => kind !== "checks" && kind !== "history");
    const first: Reason[] = alarms.length > 0 ? alarms : [{ kind: "checks" }];
    return [...first, ...blocked, ...others].slice(0, MAX_REASONS);
  }
  if (ruling) return [{ kind: "ruling", ruling }];
  if (isTooEarly) return [];

  const isFirst = history !== undefined && history.ham + history.spam === 0;
  const scored = { spam: against, ham: inFavour(grounds), unsure: inDoubt(grounds, against) }[verdict];
  if (scored.length === 0) scored.push({ kind: "littleEvidence" });
  // However good a stranger's mail looks, the reader must hear that it is a stranger's.
  const room = isFirst && verdict !== "spam" ? MAX_REASONS - 1 : MAX_REASONS;
  const last: Reason[] = isFirst ? [{ kind: "firstMail" }] : [];
  return [...scored.slice(0, room), ...last].slice(0, MAX_REASONS);
}

/** A passed check only says who sent it, so it is named only for a sender whose mail has been good. */
function inFavour(grounds: Grounds): Reason[] {
  const { standing, site } = claimOf(grounds.excerpt);
  const reasons = scoredReasons(grounds, "ham");
  const known = reasons.find((reason) => reason.kind === "history" && reason.spam === 0);
  if (!known) return reasons;
  const confirmed: Reason[] =
    standing === "vouched" && !isPublicMail(site) ? [{ kind: "confirmed", site }] : [];
  return [known, ...confirmed, ...reasons.filter((reason) => reason !== known)];
}

/** What speaks against it comes first. Good wording is what a scam copies, so only the user's own record answers. */
function inDoubt(grounds: Grounds, against: readonly Reason[]): Reason[] {
  const record = scoredReasons(grounds, "ham").filter(({ kind }) => kind === "history");
  return [...against.slice(0, MAX_REASONS - record.length), ...record];
}

function scoredReasons(grounds: Grounds, side: Label): Reason[] {
  const pull = ({ weight }: ClueGroup): number => (side === "spam" ? weight : -weight);
  const pulling = grounds.clues.filter((group) => pull(group) > 0 && group.topic !== "caution");
  const least = Math.max(TELLING.weight, TELLING.share * Math.max(...pulling.map(pull)));
  const hasRecord = recordOf(grounds, side) !== undefined;
  return pulling
    .filter((group) => pull(group) >= least || (group.topic === "sender" && hasRecord))
    .flatMap((group) => reasonFor(group, side, grounds) ?? []);
}

function reasonFor({ topic }: ClueGroup, side: Label, grounds: Grounds): Reason | undefined {
  if (topic === "nearCopy") return { kind: "nearCopy", side, answeredAt: grounds.answeredAt };
  const record = topic === "sender" && recordOf(grounds, side);
  if (record) return record;
  if (isAmong(ACCUSING, topic)) return side === "spam" ? { kind: topic } : undefined;
  const examples = topic === "wording" ? grounds.commonWords.slice(0, MAX_EXAMPLES) : [];
  return isAmong(TWO_SIDED, topic) ? { kind: "typical", topic, side, examples } : undefined;
}

function recordOf({ excerpt, history }: Grounds, side: Label): Reason | undefined {
  const isInQuestion = side === "ham" && ["failed", "doubtful"].includes(claimOf(excerpt).standing);
  return history && history[side] > 0 && !isInQuestion ? { kind: "history", ...history } : undefined;
}

function isAmong<Some extends Topic>(topics: readonly Some[], topic: Topic): topic is Some {
  return (topics as readonly Topic[]).includes(topic);
}
