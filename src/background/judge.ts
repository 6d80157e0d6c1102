import { findRuling, labelOf, ruleFor, senderOf } from "../classifier/sender-rules.ts";
import { knowsEnough, verdictOf } from "../classifier/verdict.ts";
import type { Excerpt } from "../mail/excerpt.ts";
import type { Judgement } from "../storage/schema.ts";
import { isAcquaintance } from "./acquaintances.ts";
import { getTrainer } from "./model.ts";
import { getRuleBook } from "./senders.ts";
import { settings } from "./settings.ts";

export type Judge = (excerpt: Excerpt) => Promise<Judgement | undefined>;

/** A judge on today's model and rules. While Thresher knows too little, only a rule gives a verdict. */
export async function getJudge(): Promise<Judge> {
  const [trainer, book] = await Promise.all([getTrainer(), getRuleBook()]);
  return async (excerpt) => {
    const { thresholds, trustContacts } = settings();
    const score = trainer.model.score(excerpt);
    const verdict = knowsEnough(trainer.learned) ? verdictOf(score, thresholds) : undefined;
    const sender = senderOf(excerpt);
    // Searching the address books is slow, and changes nothing for mail that is good anyway.
    const isAtRisk = (verdict ?? "ham") !== "ham" || ruleFor(sender, book.rules)?.kind === "block";
    const ruling = findRuling(
      excerpt,
      book,
      trustContacts && isAtRisk && sender !== "" && (await isAcquaintance(sender)),
    );
    return ruling ? { score, verdict: labelOf(ruling), ruling } : verdict && { score, verdict };
  };
}
