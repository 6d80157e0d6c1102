import { knowsEnough, verdictOf } from "../classifier/verdict.ts";
import type { Excerpt } from "../mail/excerpt.ts";
import type { MessageRecord } from "../storage/schema.ts";
import { getSettings } from "../storage/settings.ts";
import { getDatabase, getTrainer } from "./store.ts";

export type Judge = (excerpt: Excerpt) => MessageRecord["judgement"];

/** A judge on today's model and settings. It gives no verdict while Thresher knows too little. */
export async function getJudge(): Promise<Judge> {
  const [trainer, { thresholds }] = await Promise.all([getTrainer(), getDatabase().then(getSettings)]);
  return (excerpt) => {
    if (!knowsEnough(trainer.learned)) return undefined;
    const score = trainer.model.score(excerpt);
    return { score, verdict: verdictOf(score, thresholds) };
  };
}
