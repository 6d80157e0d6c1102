import { type Excerpt, senderOf } from "../mail/excerpt.ts";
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
    const sender = senderOf(excerpt);
    const acquaintances =
      trustContacts && sender !== "" && (await isAcquaintance(sender)) ? [excerpt.from] : [];
    const policy = { ...book, thresholds, acquaintances, trustAcquaintances: true };
    const { score, verdict, ruling, isTooEarly } = trainer.engine.judge(excerpt, policy);
    return isTooEarly ? undefined : { score, verdict, ...(ruling && { ruling }) };
  };
}
