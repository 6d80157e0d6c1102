import browser from "webextension-polyfill";
import type { Label } from "../classifier/method.ts";
import { t } from "../i18n.ts";
import { excerptOfText, headerValue } from "../mail/excerpt.ts";
import { logActivity } from "../storage/activity.ts";
import type { Example } from "../storage/schema.ts";
import { type Found, search } from "../storage/search.ts";
import { getDatabase, uniqueTime } from "./database.ts";
import { learnCandidates, newestIn, rankByArrival } from "./folder-learning.ts";
import { countWhenQuiet, syncFolders } from "./folder-sync.ts";
import { countMessages, type Folder, mayLearnFrom, placeOf } from "./folders.ts";
import { refToExample } from "./journal.ts";
import { withoutExcerpt } from "./lessons.ts";
import type { Message } from "./messages.ts";
import { getTrainer } from "./model.ts";
import { runTask } from "./tasks.ts";

/** More than this from one folder would crowd out the rest of the training. */
const MAX_FROM_FOLDER = 5000;

export async function getExamples(query: string, limit: number): Promise<Found<Example>> {
  const newestFirst = (await getDatabase())
    .transaction("examples")
    .store.index("order")
    .openCursor(null, "prev");
  const textOf = ({ excerpt }: Example): string =>
    `${headerValue(excerpt, "from")} ${headerValue(excerpt, "subject")} ${excerpt.text}`;
  return search<Example>(newestFirst, textOf, query, limit);
}

export async function relabelExample(fingerprint: string, label: Label): Promise<void> {
  const [db, trainer] = await Promise.all([getDatabase(), getTrainer()]);
  const old = await db.get("examples", fingerprint);
  if (!old || old.label === label) return;
  const at = uniqueTime();
  await trainer.add([{ ...old, label, teacher: "user", taughtAt: at, order: at }]);
  await logActivity(db, [
    {
      at,
      actor: "user",
      subject: headerValue(old.excerpt, "subject"),
      author: headerValue(old.excerpt, "from"),
      messages: [refToExample(old)],
      lesson: { label, replaced: [withoutExcerpt(old)] },
    },
  ]);
}

/** How far these words alone, as a message's text, move its score. */
export async function weighWords(text: string): Promise<number> {
  const { model } = await getTrainer();
  return model.score(excerptOfText(text)) - model.score(excerptOfText(""));
}

/** Learns a folder's newest mail under one label, and gives the number of new examples. */
export function learnFolder(folderId: string, label: Label): Promise<number> {
  return runTask(async (task) => {
    const folder = (await browser.folders.get(folderId, false)) as Folder;
    if (!mayLearnFrom(folder)) throw new Error(t("errorNeverLearn"));
    if ((await countMessages(folder)) === 0) await syncFolders([folder]).then(() => countWhenQuiet([folder]));
    const fits = (message: Message): boolean => label === "spam" || !message.junk;
    const candidates = rankByArrival(await newestIn(folder, fits, MAX_FROM_FOLDER), label);
    return learnCandidates(candidates, task, await placeOf(folder));
  });
}

/** Erases the examples, the model and the activity log. Settings and senders stay. */
export async function startAfresh(): Promise<void> {
  const db = await getDatabase();
  await (await getTrainer()).forgetEverything();
  await Promise.all([
    db.clear("activity"),
    db.clear("days"),
    db.clear("answers"),
    db.delete("state", "comparison"),
  ]);
}
