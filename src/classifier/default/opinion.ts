import type { Excerpt } from "../../mail/excerpt.ts";
import { type Blend, type Circumstances, scoreOf, type Votes } from "./blend.ts";
import type { Precedent } from "./precedents.ts";
import type { Standing } from "./standings.ts";
import type { Slots } from "./views.ts";

/** Scores that give each verdict at the usual thresholds, but fall short of mail that earned its score. */
export const BARELY = { ham: -3, unsure: -1, spam: 5.5 };
const HIGHEST_UNSURE = 4;
const MISFILED_BELOW = -0.5;
const PADDED_SCORE = 0;
const PASSAGE = { handicap: 0.8, starterShare: 0.9 };
/** The sender view's vote for an address with a few more ham than spam. */
const FRIEND_VOTE = -0.5;

/** How a message, or one passage of it, is weighed. */
export interface Weighing {
  slots: Slots;
  votes: Votes;
  blend: Blend;
  score: number;
}

/** What a model makes of one message. */
export interface Opinion extends Circumstances, Weighing {
  unstamped: Excerpt;
  /** The passage that gave `score`, if the whole did not. */
  passage: Weighing | undefined;
  /** From the user's own mail alone. */
  ownScore: number;
  /** Before it is overruled. */
  score: number;
  precedent: Precedent | undefined;
  standing: Standing;
}

/** The worst of many passages looks bad by chance, so it must make up for a handicap. */
export function asPassage({ slots, votes, blend }: Weighing): Weighing {
  const { bias, starter } = blend;
  const handicapped = { ...blend, bias: bias - PASSAGE.handicap, starter: starter * PASSAGE.starterShare };
  return { slots, votes, blend: handicapped, score: scoreOf(votes, handicapped) };
}

type Rule = (score: number, opinion: Opinion) => number;

/** Each with the clue that explains it. A later rule has the last word. */
const RULES: [clue: string, rule: Rule][] = [
  ["caution:this sender's mail is in doubt", askAboutSender],
  ["precedent:near copy of a corrected message", followPrecedent],
  ["precedent:this sender's last two messages were called spam", refuseSender],
  ["disguise:padding", doubtPadding],
];

/** The final score. `note` is told of each rule that moved it. */
export function overrule(opinion: Opinion, note?: (clue: string, weight: number) => void): number {
  let { score } = opinion;
  for (const [clue, rule] of RULES) {
    const ruled = rule(score, opinion);
    if (ruled !== score) note?.(clue, ruled - score);
    score = ruled;
  }
  return score;
}

/** A provider's mistake must not become Thresher's: good-looking mail is not junked for its sender's place in Spam. */
function askAboutSender(score: number, { standing, senderRecord, votes, fluency }: Opinion): number {
  const mayBeMisfiled = !standing && senderRecord === "spam" && fluency * votes.starter < MISFILED_BELOW;
  return standing === "disputed" || mayBeMisfiled ? Math.min(score, HIGHEST_UNSURE) : score;
}

function refuseSender(score: number, { standing }: Opinion): number {
  return standing === "refused" ? Math.max(score, BARELY.spam) : score;
}

function followPrecedent(score: number, { slots, votes, precedent }: Opinion): number {
  if (!precedent) return score;
  if (precedent.sign < 0) return Math.min(score, BARELY.ham);
  if (votes.sender > FRIEND_VOTE) return Math.max(score, BARELY.spam);
  // One click never junks a friend's mail: their own near copy is put to the user, and a forward is no copy.
  return precedent.sender === slots.sender[0] ? Math.max(score, BARELY.unsure) : score;
}

/** Padding can keep the real text out of the excerpt, so from a stranger it is never taken for good mail. */
function doubtPadding(score: number, { votes, unstamped }: Opinion): number {
  return votes.sender > FRIEND_VOTE && unstamped.markup.includes("oversize")
    ? Math.max(score, PADDED_SCORE)
    : score;
}
