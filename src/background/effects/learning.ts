import type { Label } from "../../classifier/method.ts";
import { senderOf } from "../../mail/excerpt.ts";
import type { Counted } from "../../storage/activity.ts";
import type { Answer, Example, SwitchedOff, Teacher } from "../../storage/schema.ts";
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

/** Learns the user's answers, and logs them with all that is needed to undo them. */
export async function learnAnswers(context: Context, all: readonly Work[]): Promise<void> {
  const { store, learner, senders } = context;
  const works = all.filter(({ effects }) => effects.learn === "answer");
  if (works.length === 0) return;
  const answerOf = ({ answer }: Work): Answer => answer as Answer;
  const judge = await getJudge(context);
  // Asked before the lesson, which can make the sender known.
  const forged = new Set(
    works.filter((work) => answerOf(work).label === "spam" && judge(work.excerpt).isForged),
  );
  const { added, removed } = await (await learner.trainer()).add(
    works.map((work) => {
      const { label, entry, at } = answerOf(work);
      return { ...exampleOf(work, label, "user", entry), order: at };
    }),
  );
  const isNew = (work: Work): boolean => added.some(({ order }) => order === answerOf(work).at);

  const examples = await store.examplesOf(works);
  const switchedOff = new Map<Work, SwitchedOff>();
  const asked = new Set<string>();
  for (const [index, work] of works.entries()) {
    const { label, way } = answerOf(work);
    const sender = senderOf(work.excerpt);
    // A provider can take mail to Spam after its delivery, and that must not cost a friend their trust.
    if (examples[index]?.label !== label || (way === "elsewhere" && label === "spam") || asked.has(sender))
      continue;
    if (forged.has(work)) continue;
    asked.add(sender);
    const rule = await senders.switchOffContradicted(sender, label);
    if (rule) switchedOff.set(work, rule);
  }

  const counted = new Map<number, Counted[]>();
  const changed = works.filter((work) => isNew(work) || switchedOff.has(work));
  await amendEntries(context, changed, (entry, ref, work) => {
    const { label } = answerOf(work);
    const rule = switchedOff.get(work);
    if (rule) entry.switchedOff = [...(entry.switchedOff ?? []), rule];
    entry.lesson ??= { label, replaced: [] };
    if (!isNew(work)) return;
    entry.lesson.replaced.push(
      ...removed.filter(({ fingerprint }) => fingerprint === work.fingerprint).map(withoutExcerpt),
    );
    if (work.record.judgement?.verdict !== (label === "spam" ? "ham" : "spam")) return;
    ref.counted = label === "spam" ? "missed" : "lost";
    counted.set(entry.at, [
      ...(counted.get(entry.at) ?? []),
      { accountId: ref.accountId, count: ref.counted },
    ]);
  });
  for (const [at, counts] of counted) await store.activity.count(counts, at);
}

/** What the provider or a message filter put in Spam has the weakest label, which any answer replaces. */
export async function learnFromSpamFolder({ learner, jobs }: Context, all: readonly Work[]): Promise<void> {
  const works = all.filter(({ effects }) => effects.learn === "folder");
  if (works.length === 0) return;
  await (await learner.trainer()).add(
    works.map((work) => exampleOf(work, "spam", "folder", jobs.uniqueTime())),
  );
}
