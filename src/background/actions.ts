import { delay } from "es-toolkit";
import browser from "webextension-polyfill";
import { t } from "../i18n.ts";
import { putRecords } from "../storage/records.ts";
import { noteOwnMark } from "./attribution.ts";
import { updateMessage } from "./connections.ts";
import { getDatabase } from "./database.ts";
import { type Folder, foldersOf, isOnServer, junkFolderOf, roleOf } from "./folders.ts";
import { inTime } from "./in-time.ts";
import type { Message } from "./messages.ts";
import { type Mail, recordsOf } from "./reading.ts";
import { settingsOf } from "./settings.ts";

const MARKS_START_MS = 250;
const MARK_MS = 20;

export async function setSpamMark(message: Message, junk: boolean): Promise<void> {
  noteOwnMark(message, junk);
  await updateMessage(message, { junk });
}

/** Marks mail of one folder as spam and moves it to its account's Junk folder. */
export async function moveToJunk(mails: readonly Mail[]): Promise<void> {
  const folder = mails[0]?.message.folder;
  if (!folder) return;
  const junk = await junkFolderOf(folder.accountId);
  for (const { record } of mails) record.home = folder.id;
  await move(mails, junk, async (message) => {
    await setSpamMark(message, true);
    if (settingsOf(folder.accountId).markRead) await updateMessage(message, { read: true });
  });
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

/** Moves mail of one folder, after any `mark` on each message. */
export async function move(
  mails: readonly Mail[],
  destination: Folder,
  mark?: (message: Message) => Promise<void>,
): Promise<void> {
  if (!mails[0]) return;
  const db = await getDatabase();
  // Stored first, so that the marks and the move are known for Thresher's own even if the page is stopped now.
  for (const { record } of mails) record.movingTo = destination.id;
  await putRecords(db, recordsOf(mails));
  await Promise.all(mails.map(({ message }) => mark?.(message)));
  // Thunderbird sends marks without saying when they are done, and a move that overtakes one loses it.
  if (await isOnServer(mails[0].message.folder)) await delay(MARKS_START_MS + MARK_MS * mails.length);
  for (const batch of withDistinctMessageIds(mails)) {
    const ids = batch.map(({ message }) => message.id);
    await inTime(browser.messages.move(ids, destination.id)).catch((error: Error) => {
      // All that Thunderbird gives is a number.
      throw error.message.includes("Aborted with status")
        ? new Error(t("errorMoveRefused", destination.name))
        : error;
    });
    for (const mail of batch) {
      mail.movedTo = destination.id;
      Object.assign(mail.record, { inJunk: roleOf(destination) === "junk", done: true });
    }
    await putRecords(db, recordsOf(batch));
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
