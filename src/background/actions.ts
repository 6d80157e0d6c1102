import { delay, xor } from "es-toolkit";
import browser from "webextension-polyfill";
import { t } from "../i18n.ts";
import { putRecords } from "../storage/records.ts";
import { noteOwnMark } from "./attribution.ts";
import { getDatabase } from "./database.ts";
import { type Folder, foldersOf, isRemote, junkFolderOf, mailAccounts, roleOf } from "./folders.ts";
import { type Mail, type Message, refresh } from "./messages.ts";
import { inTime } from "./server-calls.ts";
import { settingsOf } from "./settings.ts";

const MARKS_START_MS = 250;
const MARK_MS = 20;

export const TAGS = {
  unsure: { key: "thresher-unsure", name: "unsureTag", color: "#B45309" },
  spam: { key: "thresher-spam", name: "spamTag", color: "#B91C1C" },
} as const;

/** Gives a message one of Thresher's tags, or none. */
export async function setTag(message: Message, verdict: keyof typeof TAGS | undefined): Promise<void> {
  // The whole list is written back, so a stale one would undo the user's own tags.
  const tags = (await refresh(message.id))?.tags;
  if (!tags) return;
  const wanted = tags.filter((key) => key !== TAGS.unsure.key && key !== TAGS.spam.key);
  if (verdict) {
    const { key, name, color } = TAGS[verdict];
    const known = await browser.messages.tags.list();
    if (!known.some((tag) => tag.key === key)) await browser.messages.tags.create(key, t(name), color);
    wanted.push(key);
  }
  if (xor(tags, wanted).length > 0) await inTime(browser.messages.update(message.id, { tags: wanted }));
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
  // Stored first, so that the marks are known for Thresher's own even if the page is stopped now.
  for (const { record } of mails) record.movingTo = junk.id;
  await putRecords(
    await getDatabase(),
    mails.map(({ record }) => record),
  );
  await Promise.all(mails.map(({ message }) => setSpamMark(message, true)));
  if (settingsOf(folder.accountId).markRead) {
    await Promise.all(mails.map(({ message }) => browser.messages.update(message.id, { read: true })));
  }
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

export async function move(mails: readonly Mail[], destination: Folder): Promise<void> {
  const db = await getDatabase();
  await letMarksReachServer(mails);
  for (const batch of withDistinctMessageIds(mails)) {
    const records = batch.map(({ record }) => record);
    for (const record of records) record.movingTo = destination.id;
    await putRecords(db, records);
    const ids = batch.map(({ message }) => message.id);
    await inTime(browser.messages.move(ids, destination.id));
    for (const mail of batch) mail.movedTo = destination.id;
    for (const record of records)
      Object.assign(record, { inJunk: roleOf(destination) === "junk", done: true });
    await putRecords(db, records);
  }
}

/** Thunderbird sends marks without saying when they are done, and a move that overtakes one loses it. */
async function letMarksReachServer(mails: readonly Mail[]): Promise<void> {
  const account = (await mailAccounts()).find(({ id }) => id === mails[0]?.record.accountId);
  if (account && isRemote(account)) await delay(MARKS_START_MS + MARK_MS * mails.length);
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
