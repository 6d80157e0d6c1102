import { once } from "es-toolkit";
import browser from "webextension-polyfill";
import { t } from "../i18n.ts";
import { putRecords } from "../storage/records.ts";
import { noteOwnMark } from "./attribution.ts";
import { type Folder, foldersOf, junkFolderOf, roleOf } from "./folders.ts";
import { inTime, type Mail, type Message, refresh } from "./messages.ts";
import { getDatabase } from "./store.ts";

const UNSURE_TAG = "thresher-unsure";

const createUnsureTag: () => Promise<void> = once(async () => {
  const tags = await browser.messages.tags.list();
  if (tags.some(({ key }) => key === UNSURE_TAG)) return;
  await browser.messages.tags.create(UNSURE_TAG, t("unsureTag"), "#B45309");
});

export async function setUnsureTag(message: Message, wanted: boolean): Promise<void> {
  // The whole list is written back, so a stale one would undo the user's own tags.
  const tags = (await refresh(message.id))?.tags;
  if (!tags || tags.includes(UNSURE_TAG) === wanted) return;
  if (wanted) await createUnsureTag();
  const others = tags.filter((tag) => tag !== UNSURE_TAG);
  await inTime(browser.messages.update(message.id, { tags: wanted ? [...others, UNSURE_TAG] : others }));
}

export async function setSpamMark(message: Message, junk: boolean): Promise<void> {
  noteOwnMark(message, junk);
  await browser.messages.update(message.id, { junk });
}

/** Marks mail of one folder as spam and moves it to its account's Junk folder. */
export async function moveToJunk(mails: readonly Mail[]): Promise<void> {
  const folder = mails[0]?.message.folder;
  if (!folder) return;
  const junk = await junkFolderOf(folder.accountId);
  await Promise.all(mails.map(({ message }) => setSpamMark(message, true)));
  for (const { record } of mails) record.home = folder.id;
  await move(mails, junk);
}

/** Moves mail of one folder to where each message was before Junk, or else to the Inbox. */
export async function moveHome(mails: readonly Mail[]): Promise<void> {
  const folder = mails[0]?.message.folder;
  if (!folder) return;
  const folders = await foldersOf(folder.accountId);
  for (const [homeId, group] of Map.groupBy(mails, ({ record }) => record.home)) {
    const home =
      folders.find(({ id }) => id === homeId) ?? folders.find((other) => roleOf(other) === "inbox");
    if (!home) throw new Error(t("errorNoInbox"));
    if (home.id !== folder.id) await move(group, home);
  }
}

async function move(mails: readonly Mail[], destination: Folder): Promise<void> {
  const db = await getDatabase();
  for (const batch of withDistinctMessageIds(mails)) {
    const records = batch.map(({ record }) => record);
    for (const record of records) record.movingTo = destination.id;
    await putRecords(db, records);
    const ids = batch.map(({ message }) => message.id);
    await inTime(browser.messages.move(ids, destination.id));
    for (const record of records)
      Object.assign(record, { inJunk: roleOf(destination) === "junk", done: true });
    await putRecords(db, records);
  }
}

/** Thunderbird reports no move at all if two messages in it share a Message-ID. */
function withDistinctMessageIds(mails: readonly Mail[]): Mail[][] {
  const batches: Mail[][] = [];
  const seen = new Map<string, number>();
  for (const mail of mails) {
    const copies = seen.get(mail.message.headerMessageId) ?? 0;
    seen.set(mail.message.headerMessageId, copies + 1);
    batches[copies] ??= [];
    batches[copies].push(mail);
  }
  return batches;
}
