import { unionBy } from "es-toolkit";
import type { Label } from "../../classifier/method.ts";
import { senderOf } from "../../mail/excerpt.ts";
import type { Counted } from "../../storage/activity.ts";
import type { Answer, Example, SwitchedOff, Teacher } from "../../storage/schema.ts";
import { supersedes } from "../../storage/supersedes.ts";
import type { Context } from "../core/context.ts";
import { getJudge } from "../core/judge.ts";
import type { Mail } from "../core/reading.ts";
import type { Work } from "./carry-out.ts";
import { amendEntries, withoutExcerpt } from "./journal.ts";

export function exampleOf(
  { fingerprint, excerpt }: Mail,
  label: Label,
  teacher: Teacher,
  at: number,
): Example {
  return { fingerprint, label, teacher, taughtAt: at, order: at, excerpt };
}

/** Learns the user's answers. All that is needed to undo them is logged first, so that no crash can lose it. */
export async function learnAnswers(context: Context, all: readonly Work[]): Promise<void> {
  const { store, learner, senders } = context;
  const works = all.filter(({ effects }) => effects.learn === "answer");
  if (works.length === 0) return;
  const olds = await store.examplesOf(works);
  const lessons = new Map(
    works.map((work, index) => {
      const { label, entry, at } = work.answer as Answer;
      const [example, old] = [{ ...exampleOf(work, label, "user", entry), order: at }, olds[index]];
      return [work, { example, old, isNew: !old || supersedes(example, old) }];
    }),
  );
  const standing = [...lessons].filter(
    ([, { example, old, isNew }]) => isNew || old?.label === example.label,
  );
  const contradicted = await contradictedBy(
    context,
    standing.map(([work]) => work),
  );

  const counted: (Counted & { at: number })[] = [];
  const changing = works.filter((work) => lessons.get(work)?.isNew || contradicted.has(work));
  await amendEntries(context, changing, (entry, ref, work) => {
    const { label } = work.answer as Answer;
    const [{ old, isNew } = {}, rule] = [lessons.get(work), contradicted.get(work)];
    if (rule) entry.switchedOff = unionBy(entry.switchedOff ?? [], [rule], ({ pattern }) => pattern);
    entry.lesson ??= { label, replaced: [] };
    if (isNew && old) entry.lesson.replaced.push(withoutExcerpt(old));
    if (!isNew || ref.counted || work.record.judgement?.verdict !== (label === "spam" ? "ham" : "spam"))
      return;
    ref.counted = label === "spam" ? "missed" : "lost";
    counted.push({ at: entry.at, accountId: ref.accountId, count: ref.counted });
  });
  for (const [at, counts] of Map.groupBy(counted, (one) => one.at)) await store.activity.count(counts, at);
  await (await learner.trainer()).add([...lessons.values()].map(({ example }) => example));
  for (const pattern of new Set([...contradicted.values()].map((rule) => rule.pattern)))
    await senders.switch(pattern, false);
}

/** The sender entry, or the trust, that each answer goes against. */
async function contradictedBy(context: Context, works: readonly Work[]): Promise<Map<Work, SwitchedOff>> {
  const judge = await getJudge(context);
  const contradicted = new Map<Work, SwitchedOff>();
  for (const work of works) {
    const { label, way } = work.answer as Answer;
    // A provider can take mail to Spam after its delivery, and that must not cost a friend their trust.
    if (way === "elsewhere" && label === "spam") continue;
    const rule = await context.senders.contradictedBy(senderOf(work.excerpt), label);
    if (rule && !(label === "spam" && judge(work.excerpt).isForged)) contradicted.set(work, rule);
  }
  return contradicted;
}

/** What the provider or a message filter put in Spam has the weakest label, which any answer replaces. */
export async function learnFromSpamFolder({ learner, jobs }: Context, all: readonly Work[]): Promise<void> {
  const works = all.filter(({ effects }) => effects.learn === "folder");
  if (works.length === 0) return;
  await (await learner.trainer()).add(
    works.map((work) => exampleOf(work, "spam", "folder", jobs.uniqueTime())),
  );
}
