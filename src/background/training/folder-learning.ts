import { chunk } from "es-toolkit";
import type { Label } from "../../classifier/method.ts";
import type { Activity, MessageRecord } from "../../storage/schema.ts";
import type { Context } from "../core/context.ts";
import { placeOf, spansOf } from "../core/finding.ts";
import { BATCH_SIZE, type Task } from "../core/jobs.ts";
import { type Mail, type Reading, readAll, withRecords } from "../core/reading.ts";
import { refToExample, withoutExcerpt } from "../effects/journal.ts";
import { exampleOf } from "../effects/learning.ts";
import { type Folder, type Message, NoContent } from "../thunderbird/port.ts";
import { arrive } from "../workflow/places.ts";

export interface Candidate {
  message: Message;
  label: Label;
  order: number;
}

export interface Outcome {
  added: number;
  unreadable: number;
}

export function newest(messages: readonly Message[], limit: number): Message[] {
  return messages.toSorted((a, b) => b.date - a.date).slice(0, limit);
}

/** The newest that fit, dated `from` or later. */
export async function newestIn(
  context: Context,
  folder: Folder,
  fits: (message: Message) => boolean,
  limit: number,
  from?: number,
): Promise<Message[]> {
  let kept: Message[] = [];
  for (const span of await spansOf(context, folder, from)) {
    if (kept.length >= limit) break;
    for await (const page of context.mailbox.list(folder, span)) {
      kept.push(...page.filter(fits));
      if (kept.length > 2 * limit) kept = newest(kept, limit);
    }
  }
  return newest(kept, limit);
}

/** Spreads messages evenly over the replay order, oldest first, so that no label is learned in one run. */
export function rankByArrival(newestFirst: readonly Message[], label: Label): Candidate[] {
  // An offset keeps two lists from sharing an order, and lets a list of one land anywhere.
  const offset = ((newestFirst[0]?.headerKey ?? 0) >>> 0) / 2 ** 32;
  return newestFirst
    .toReversed()
    .map((message, rank) => ({ message, label, order: (rank + offset) / newestFirst.length }));
}

/** Learns the candidates in batches, between which other work has its turn. */
export async function learnCandidates(
  context: Context,
  candidates: readonly Candidate[],
  task: Task,
  description: string,
  accepts: (mail: Mail, record: MessageRecord) => boolean = () => true,
): Promise<Outcome> {
  const { store, jobs, problems, mailbox } = context;
  const trainer = await context.learner.trainer();
  const at = jobs.uniqueTime();
  const lesson: Activity["lesson"] = { label: candidates[0]?.label ?? "ham", replaced: [] };
  const entry: Activity = { at, actor: "folder", subject: description, author: "", messages: [], lesson };
  // Once there is a model, a run of one label would skew it until the replay has interleaved them.
  const atOnce = trainer.learned.ham + trainer.learned.spam === 0;
  const batches = chunk(
    candidates.toSorted((a, b) => a.order - b.order),
    BATCH_SIZE,
  );
  task.total = candidates.length;
  const startReading = (index: number): Promise<Reading> =>
    readAll(context, batches[index]?.map(({ message }) => message) ?? []);
  let next = startReading(0);
  let unreadable = 0;
  for (const [index, batch] of batches.entries()) {
    if (task.cancelled) break;
    const reading = await next;
    next = startReading(index + 1);
    await jobs.inTurn(async () => {
      const mails = (await withRecords(context, reading.mails)).filter((mail) => accepts(mail, mail.record));
      const candidateOf = new Map(batch.map((candidate) => [candidate.message, candidate]));
      const examples = mails.map((mail) => {
        const { label, order, message } = candidateOf.get(mail.message) as Candidate;
        const teacher = message.folder.role === "sent" && label === "ham" ? "sent" : "folder";
        return { ...exampleOf(mail, label, teacher, at), order };
      });
      const { added, removed } = await trainer.add(examples, atOnce);
      await store.records.put(
        mails.map(({ record, message }) => ({
          ...(record.state === "new" ? arrive(record, message) : record),
          wasTaught: true,
        })),
      );
      entry.messages.push(...added.map(refToExample));
      lesson.replaced.push(...removed.map(withoutExcerpt));
    });
    unreadable += reading.unreadable.length;
    // One message with no content is not worth an alarm.
    const failure = reading.unreadable.find(
      ({ error }) => !(error instanceof NoContent) || reading.mails.length === 0,
    );
    if (failure)
      await problems.report("learn", await placeOf(mailbox, failure.message.folder), failure.error);
    task.done += batch.length;
  }
  const added = entry.messages.length;
  if (added > 0) await store.activity.put([{ ...entry, bulk: { kind: "learn", count: added } }]);
  await trainer.settle();
  return { added, unreadable };
}
