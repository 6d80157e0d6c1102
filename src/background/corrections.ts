import { chunk, delay } from "es-toolkit";
import type { Label } from "../classifier/method.ts";
import { putRecords } from "../storage/records.ts";
import { moveHome, moveToJunk, setSpamMark, setUnsureTag } from "./actions.ts";
import { placeOf, roleOf } from "./folders.ts";
import { inTurn, startJob } from "./jobs.ts";
import { BATCH_SIZE, type Mail, type Message, readAll, refresh } from "./messages.ts";
import { reportProblem } from "./problems.ts";
import { getDatabase, getTrainer, uniqueTime } from "./store.ts";

export interface Correction {
  messages: Message[];
  label: Label;
  /** Whether Thresher takes the mail to where its label belongs, or the user has chosen a place. */
  relocate: boolean;
  /** The folder that the user took the mail from, on its way to Junk. */
  home?: string;
  /** Time for Thunderbird to finish its own part, before Thresher touches the mail. */
  graceMs: number;
}

/** Learns the user's answer at once, then puts the mail right. Call it in the order the answers came. */
export async function correct(correction: Correction): Promise<void> {
  const batches = chunk(correction.messages, BATCH_SIZE);
  const taught = await Promise.all(batches.map((batch) => inTurn(() => learnAnswer(batch, correction))));
  startJob(async () => (await getTrainer()).settle());
  await delay(correction.graceMs);
  for (const mails of taught) await inTurn(() => putRight(mails, correction));
}

async function learnAnswer(messages: Message[], { label, home }: Correction): Promise<Mail[]> {
  const { mails, unreadable, error } = await readAll(messages);
  if (unreadable[0]) await reportProblem("learn", await placeOf(unreadable[0].folder), error);
  await (await getTrainer()).add(
    mails.map(({ excerpt, record: { fingerprint } }) => {
      const now = uniqueTime();
      return { fingerprint, label, teacher: "user", taughtAt: now, order: now, excerpt };
    }),
  );
  const inFolders = mails.filter(({ message }) => !message.external);
  for (const { message, record } of inFolders) {
    const inJunk = roleOf(message.folder) === "junk";
    Object.assign(record, {
      done: true,
      inJunk,
      home: home ?? record.home,
      markCleared: false,
      movedBack: false,
      movingTo: undefined,
    });
  }
  await putRecords(
    await getDatabase(),
    inFolders.map(({ record }) => record),
  );
  return inFolders;
}

async function putRight(taught: Mail[], { label, relocate }: Correction): Promise<void> {
  const db = await getDatabase();
  const mails: Mail[] = [];
  for (const mail of taught) {
    // In the meantime it may have moved on, or the user may have answered again.
    const message = await refresh(mail.message.id);
    if (!message || (await db.get("examples", mail.record.fingerprint))?.label !== label) continue;
    mails.push({ ...mail, message });
    await setUnsureTag(message, false);
    await setSpamMark(message, label === "spam");
  }
  if (!relocate) return;
  for (const [, group] of Map.groupBy(mails, ({ message }) => message.folder.id)) {
    const { folder } = (group[0] as Mail).message;
    try {
      if (label === "spam" && !["junk", "trash"].includes(roleOf(folder))) await moveToJunk(group);
      if (label === "ham") for (const mail of group) await moveHome(mail);
    } catch (error) {
      await reportProblem("move", await placeOf(folder), error);
    }
  }
}
