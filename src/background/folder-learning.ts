import { chunk } from "es-toolkit";
import type { Label } from "../classifier/method.ts";
import { putRecords } from "../storage/records.ts";
import type { Example } from "../storage/schema.ts";
import { placeOf, roleOf } from "./folders.ts";
import { inTurn } from "./jobs.ts";
import { BATCH_SIZE, type Mail, type Message, readAll, timeOf } from "./messages.ts";
import { reportProblem } from "./problems.ts";
import { getDatabase, getTrainer } from "./store.ts";

export interface Candidate {
  message: Message;
  label: Label;
  order: number;
}

/** Spreads messages evenly over the replay order, oldest first, so that no label is learned in one run. */
export function rankByArrival(messages: readonly Message[], label: Label): Candidate[] {
  // A random offset keeps two lists from sharing an order, and lets a list of one land anywhere.
  const offset = Math.random();
  return messages
    .toSorted((a, b) => timeOf(a) - timeOf(b))
    .map((message, rank) => ({ message, label, order: (rank + offset) / messages.length }));
}

/** Learns the candidates in batches, between which other work has its turn. */
export async function learnCandidates(
  candidates: readonly Candidate[],
  accepts: (mail: Mail) => boolean,
  onBatch: (size: number) => void,
): Promise<void> {
  const [db, trainer] = await Promise.all([getDatabase(), getTrainer()]);
  for (const batch of chunk(
    candidates.toSorted((a, b) => a.order - b.order),
    BATCH_SIZE,
  )) {
    await inTurn(async () => {
      const { mails, unreadable, error } = await readAll(batch.map(({ message }) => message));
      const accepted = new Map(mails.filter(accepts).map((mail) => [mail.message, mail]));
      const examples = batch.flatMap(({ message, label, order }): Example[] => {
        const mail = accepted.get(message);
        if (!mail) return [];
        const role = roleOf(message.folder);
        Object.assign(mail.record, { done: true, inJunk: role === "junk" });
        const teacher = role === "sent" && label === "ham" ? "sent" : "folder";
        return [
          {
            fingerprint: mail.record.fingerprint,
            label,
            teacher,
            taughtAt: Date.now(),
            order,
            excerpt: mail.excerpt,
          },
        ];
      });
      await trainer.add(examples);
      await putRecords(
        db,
        [...accepted.values()].map(({ record }) => record),
      );
      if (unreadable[0]) await reportProblem("learn", await placeOf(unreadable[0].folder), error);
    });
    onBatch(batch.length);
  }
  await trainer.settle();
}
