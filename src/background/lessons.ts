import { omit } from "es-toolkit";
import type { Label } from "../classifier/method.ts";
import { senderOf } from "../mail/excerpt.ts";
import { countToday, logActivity } from "../storage/activity.ts";
import { putRecords } from "../storage/records.ts";
import type { Activity, Example } from "../storage/schema.ts";
import { getDatabase } from "./database.ts";
import { entryFor } from "./journal.ts";
import { getTrainer } from "./model.ts";
import type { Mail } from "./reading.ts";
import { switchOffContradicted } from "./senders.ts";

export interface Teaching {
  mail: Mail;
  label: Label;
  /** Unique: it is also the key of the activity entry. */
  at: number;
}

export function withoutExcerpt(example: Example): Omit<Example, "excerpt"> {
  return omit(example, ["excerpt"]);
}

/** Learns single messages, and logs each lesson with all that is needed to undo it. */
export async function teach(teachings: readonly Teaching[], teacher: "user" | "habit"): Promise<void> {
  const [db, trainer] = await Promise.all([getDatabase(), getTrainer()]);
  const { added, removed } = await trainer.add(
    teachings.map(({ mail: { excerpt, record }, label, at }) => ({
      fingerprint: record.fingerprint,
      label,
      teacher,
      taughtAt: at,
      order: at,
      excerpt,
    })),
  );
  const entries: Activity[] = [];
  for (const { mail, label, at } of teachings) {
    const { record, excerpt } = mail;
    record.wasTaught = true;
    const isNew = added.some(({ taughtAt }) => taughtAt === at);
    const stands = isNew || (await db.get("examples", record.fingerprint))?.label === label;
    const switchedOff =
      teacher === "user" && stands ? await switchOffContradicted(senderOf(excerpt), label) : undefined;
    if (!isNew) continue;
    const replaced = removed
      .filter(({ fingerprint }) => fingerprint === record.fingerprint)
      .map(withoutExcerpt);
    const wasWrong = record.judgement?.verdict === (label === "spam" ? "ham" : "spam");
    const counted = wasWrong ? (label === "spam" ? "missed" : "lost") : undefined;
    if (counted) await countToday(db, record.accountId, [counted]);
    entries.push({ ...entryFor(mail, teacher, at), lesson: { label, replaced, counted }, switchedOff });
  }
  await logActivity(db, entries);
  await putRecords(
    db,
    teachings.map(({ mail }) => mail.record).filter(({ accountId }) => accountId !== ""),
  );
}
