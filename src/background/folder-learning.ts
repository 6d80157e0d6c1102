import { chunk } from "es-toolkit";
import type { Label } from "../classifier/method.ts";
import { logActivity } from "../storage/activity.ts";
import { putRecords } from "../storage/records.ts";
import type { Activity, Example } from "../storage/schema.ts";
import { getDatabase, uniqueTime } from "./database.ts";
import { type Folder, placeOf, roleOf } from "./folders.ts";
import { inTurn } from "./jobs.ts";
import { refToExample } from "./journal.ts";
import { withoutExcerpt } from "./lessons.ts";
import { pagesMatching, spansOf } from "./listing.ts";
import { BATCH_SIZE, type Message, timeOf } from "./messages.ts";
import { getTrainer } from "./model.ts";
import { reportProblem } from "./problems.ts";
import { type Mail, readContents, recordsOf, withRecords } from "./reading.ts";
import type { Task } from "./tasks.ts";

export interface Candidate {
  message: Message;
  label: Label;
  order: number;
}

export function newest(messages: readonly Message[], limit: number): Message[] {
  return messages.toSorted((a, b) => timeOf(b) - timeOf(a)).slice(0, limit);
}

export async function newestIn(
  folder: Folder,
  fits: (message: Message) => boolean,
  limit: number,
): Promise<Message[]> {
  let kept: Message[] = [];
  for (const span of await spansOf(folder)) {
    if (kept.length >= limit) break;
    for await (const page of pagesMatching(span)) {
      kept.push(...page.filter(fits));
      if (kept.length > 2 * limit) kept = newest(kept, limit);
    }
  }
  return newest(kept, limit);
}

/** Spreads messages evenly over the replay order, oldest first, so that no label is learned in one run. */
export function rankByArrival(newestFirst: readonly Message[], label: Label): Candidate[] {
  // A random offset keeps two lists from sharing an order, and lets a list of one land anywhere.
  const offset = Math.random();
  return newestFirst
    .toReversed()
    .map((message, rank) => ({ message, label, order: (rank + offset) / newestFirst.length }));
}

/** Learns the candidates in batches, between which other work has its turn. Gives the number of new examples. */
export async function learnCandidates(
  candidates: readonly Candidate[],
  task: Task,
  description: string,
  accepts: (mail: Mail) => boolean = () => true,
): Promise<number> {
  const [db, trainer] = await Promise.all([getDatabase(), getTrainer()]);
  const at = uniqueTime();
  const lesson: Activity["lesson"] = { label: candidates[0]?.label ?? "ham", replaced: [] };
  const entry: Activity = { at, actor: "folder", subject: description, author: "", messages: [], lesson };
  // Once there is a model, a run of one label would skew it until the replay has interleaved them.
  const atOnce = trainer.learned.ham + trainer.learned.spam === 0;
  const batches = chunk(
    candidates.toSorted((a, b) => a.order - b.order),
    BATCH_SIZE,
  );
  task.total = candidates.length;
  const startReading = (index: number) => readContents(batches[index]?.map(({ message }) => message) ?? []);
  let next = startReading(0);
  for (const [index, batch] of batches.entries()) {
    if (task.cancelled) break;
    const contents = await next;
    next = startReading(index + 1);
    await inTurn(async () => {
      const { mails, unreadable, error } = await withRecords(contents);
      const accepted = new Map(mails.filter(accepts).map((mail) => [mail.message, mail]));
      const examples = batch.flatMap(({ message, label, order }): Example[] => {
        const mail = accepted.get(message);
        if (!mail) return [];
        const role = roleOf(message.folder);
        Object.assign(mail.record, { done: true, wasTaught: true, inJunk: role === "junk" });
        const teacher = role === "sent" && label === "ham" ? "sent" : "folder";
        return [
          {
            fingerprint: mail.record.fingerprint,
            label,
            teacher,
            taughtAt: at,
            order,
            excerpt: mail.excerpt,
          },
        ];
      });
      const { added, removed } = await trainer.add(examples, atOnce);
      await putRecords(db, recordsOf(accepted.values()));
      entry.messages.push(...added.map(refToExample));
      lesson.replaced.push(...removed.map(withoutExcerpt));
      if (unreadable[0]) await reportProblem("learn", await placeOf(unreadable[0].folder), error);
    });
    task.done += batch.length;
  }
  const count = entry.messages.length;
  if (count > 0) await logActivity(db, [{ ...entry, bulk: { kind: "learn", count } }]);
  await trainer.settle();
  return count;
}
