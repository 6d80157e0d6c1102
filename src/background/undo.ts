import { chunk } from "es-toolkit";
import { t } from "../i18n.ts";
import { countToday, logActivity } from "../storage/activity.ts";
import type { Activity, MessageRef } from "../storage/schema.ts";
import { move, setSpamMark } from "./actions.ts";
import { getDatabase } from "./database.ts";
import { accountIdOf, type Folder, foldersOf, roleOf } from "./folders.ts";
import { inTurn } from "./jobs.ts";
import { findMessages } from "./listing.ts";
import { BATCH_SIZE, headerKeyOf } from "./messages.ts";
import { getTrainer } from "./model.ts";
import { type Mail, readAll } from "./reading.ts";
import { putRules, removeSender } from "./senders.ts";
import { setTag } from "./tags.ts";

/** Puts the mail back where it was and takes back the lesson. It ends once the scores are as before. */
export async function undo(at: number): Promise<void> {
  const [db, trainer] = await Promise.all([getDatabase(), getTrainer()]);
  const entry = await db.get("activity", at);
  if (!entry || entry.undone) return;
  const examples = await Promise.all(
    entry.messages.map(({ fingerprint }) => db.get("examples", fingerprint)),
  );
  const isOverruled = (index: number): boolean =>
    (examples[index]?.taughtAt ?? 0) > at && examples[index]?.teacher === "user";
  const refs = entry.messages.filter((_, index) => !isOverruled(index));
  if (refs.length === 0) throw new Error(t("errorAnsweredSince"));

  // An answer still waiting for the server would redo what is undone here.
  await db.delete("answers", at);
  const missing = await restoreFolders(entry, refs);
  if (entry.lesson) {
    const own = examples
      .filter((example) => example?.taughtAt === at)
      .map((example) => example?.fingerprint as string);
    await trainer.remove(own, entry.lesson.replaced);
    if (entry.lesson.counted) await countToday(db, refs[0]?.accountId ?? "", [entry.lesson.counted], -1, at);
  } else if (missing === refs.length) {
    throw new Error(t("errorMessageGone"));
  }
  await restoreSender(entry);
  await logActivity(db, [{ ...entry, undone: true }]);
  await trainer.settle();
}

async function restoreSender({ switchedOff }: Activity): Promise<void> {
  if (!switchedOff) return;
  const { pattern, kind } = switchedOff;
  await (kind ? putRules([{ pattern, kind, enabled: true, changedAt: Date.now() }]) : removeSender(pattern));
}

/** Gives the number of messages that were moved and are no longer where they were put. */
async function restoreFolders({ actor, bulk, judgement }: Activity, refs: MessageRef[]): Promise<number> {
  if (bulk?.kind === "learn" || actor === "habit") return 0;
  let missing = 0;
  for (const group of Map.groupBy(refs, ({ from, to }) => `${from}\n${to}`).values()) {
    const { from, to = from } = group[0] as MessageRef;
    const source = await folderWithId(from);
    const wanted = new Set(group.map(({ fingerprint }) => fingerprint));
    const keys = new Set(group.map(({ headerKey }) => headerKey));
    const narrowing = group.length === 1 ? { headerMessageId: group[0]?.headerMessageId } : {};
    const listed =
      source && (await folderWithId(to)) ? await findMessages({ folderId: to, ...narrowing }) : [];
    for (const batch of chunk(
      listed.filter((message) => keys.has(headerKeyOf(message))),
      BATCH_SIZE,
    )) {
      await inTurn(async () => {
        const { mails, unreadable, error } = await readAll(batch);
        if (unreadable.length > 0) throw error;
        const found = mails.filter(({ record }) => wanted.has(record.fingerprint));
        await putBack(found, source as Folder, judgement !== undefined || bulk !== undefined);
        for (const { record } of found) wanted.delete(record.fingerprint);
      });
    }
    missing += wanted.size;
  }
  return missing;
}

async function putBack(mails: Mail[], source: Folder, undoesVerdict: boolean): Promise<void> {
  const toJunk = roleOf(source) === "junk";
  for (const { message, record } of mails) {
    if (message.junk !== toJunk) await setSpamMark(message, toJunk);
    // Without its answer, unsure mail is an open question again.
    if (!undoesVerdict && !toJunk && record.judgement?.verdict === "unsure") await setTag(message, "unsure");
    else await setTag(message, !toJunk && roleOf(message.folder) === "junk" ? "rescued" : undefined);
  }
  await move(
    mails.filter(({ message }) => message.folder.id !== source.id),
    source,
  );
}

async function folderWithId(id: string): Promise<Folder | undefined> {
  const accountId = accountIdOf(id);
  return accountId ? (await foldersOf(accountId)).find((folder) => folder.id === id) : undefined;
}
