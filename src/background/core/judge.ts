import type { Judgement } from "../../classifier/engine.ts";
import type { Excerpt } from "../../mail/excerpt.ts";
import type { StoredJudgement } from "../../storage/schema.ts";
import type { Context } from "./context.ts";
import type { Mail } from "./reading.ts";

export type Judge = (excerpt: Excerpt) => Judgement;

/** A judge on today's model, rules and thresholds. */
export async function getJudge({ learner, senders }: Context): Promise<Judge> {
  const [trainer, policy] = await Promise.all([learner.trainer(), senders.policy()]);
  return (excerpt) => trainer.engine.judge(excerpt, policy);
}

/** The user's own mail has passed no checks, and what they have called good they have vouched for. */
export async function judgeShown(context: Context, mail: Mail): Promise<Judgement> {
  const [judge, [example]] = await Promise.all([getJudge(context), context.store.examplesOf([mail])]);
  const { id, role } = mail.message.folder;
  const isOwn = role === "sent" || (role === "other" && id !== "");
  const isVouchedFor = example?.teacher === "user" && example.label === "ham";
  const judgement = judge(mail.excerpt);
  return isOwn || isVouchedFor ? { ...judgement, warnings: [] } : judgement;
}

/** While Thresher knows too little, only a rule or a warning gives a verdict. */
export function toStored({
  verdict,
  score,
  ruling,
  warnings,
  isTooEarly,
}: Judgement): StoredJudgement | undefined {
  if (isTooEarly && warnings.length === 0) return undefined;
  const warned = warnings.map(({ kind }) => kind);
  return { verdict, score, ...(ruling && { ruling }), ...(warned.length > 0 && { warned }) };
}
