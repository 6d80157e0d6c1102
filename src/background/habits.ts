// A user who answers only for spam would teach Thresher that everything is spam. So what they do counts too.

import { chunk } from "es-toolkit";
import browser from "webextension-polyfill";
import { KEPT_FOR_MS } from "../classifier/feedback.ts";
import { headerValue } from "../mail/excerpt.ts";
import { putRecords } from "../storage/records.ts";
import type { MessageRecord } from "../storage/schema.ts";
import { DAY_MS } from "../time.ts";
import { noteCorrespondents } from "./acquaintances.ts";
import { getDatabase, uniqueTime } from "./database.ts";
import { type Folder, foldersOf, mailAccounts, mayLearnFrom, roleOf } from "./folders.ts";
import { inTurn } from "./jobs.ts";
import { teach } from "./lessons.ts";
import { findMessages } from "./listing.ts";
import { BATCH_SIZE, likelyRecords, type Message } from "./messages.ts";
import { getTrainer } from "./model.ts";
import { readAll, recordsOf } from "./reading.ts";
import { setTag } from "./tags.ts";

const LOOK_BACK_MS = 30 * DAY_MS;
const KEEPING_ROLES = ["inbox", "archives", "ordinary"];

function isKept({ folder, junk }: Message): boolean {
  return !junk && KEEPING_ROLES.includes(roleOf(folder)) && mayLearnFrom(folder);
}

/** Mail that Thresher took for spam needs the user's own word. */
function isOpen({ wasTaught, judgement }: MessageRecord): boolean {
  return !wasTaught && judgement?.verdict !== "spam";
}

/** A search reads a whole folder, so those that have long been idle are left out. */
async function keepingFolders(accountId: string): Promise<string[]> {
  const ids: string[] = [];
  for (const folder of (await foldersOf(accountId)).filter((one) => KEEPING_ROLES.includes(roleOf(one)))) {
    const { lastUsed } = await browser.folders.getFolderInfo(folder.id);
    if (!lastUsed || Date.now() - new Date(lastUsed).getTime() < LOOK_BACK_MS) ids.push(folder.id);
  }
  return ids;
}

/** Learns as ham what the user has read and kept for some days. */
export async function learnKeptMail(): Promise<void> {
  const now = Date.now();
  for (const { id } of await mailAccounts()) {
    for (const folderId of await keepingFolders(id)) {
      const read = await findMessages({
        folderId,
        read: true,
        fromDate: new Date(now - LOOK_BACK_MS),
      });
      const due: Message[] = [];
      for (const message of read.filter(isKept)) {
        if (
          (await likelyRecords(message)).some(
            (record) => isOpen(record) && record.seenAt <= now - KEPT_FOR_MS,
          )
        )
          due.push(message);
      }
      await learnAsHam(due);
    }
  }
}

/** Notes whom the user has just written to, and learns as ham what they replied to. */
export async function learnFromReplies(sentFolder: Folder): Promise<void> {
  const recent = await findMessages({ folderId: sentFolder.id, fromDate: new Date(Date.now() - 2 * DAY_MS) });
  const records = await Promise.all(recent.map(likelyRecords));
  const unseen = recent.filter((_, index) => records[index]?.length === 0);
  for (const batch of chunk(unseen, BATCH_SIZE)) {
    const { mails } = await readAll(batch);
    // An automatic reply answers spam too.
    const written = mails.filter(({ excerpt }) => /^(?:no)?$/i.test(headerValue(excerpt, "auto-submitted")));
    await noteCorrespondents(written.map(({ message }) => message));
    for (const { excerpt } of written) {
      const headerMessageId = /<([^<>]+)>/.exec(headerValue(excerpt, "in-reply-to"))?.[1];
      if (!headerMessageId) continue;
      const originals: Message[] = [];
      for (const folderId of await keepingFolders(sentFolder.accountId)) {
        originals.push(...(await findMessages({ folderId, headerMessageId })).filter(isKept));
      }
      // A spammer can copy a Message-ID, and then nothing shows which message was answered.
      if (new Set(originals.map(({ author, subject }) => author + subject)).size === 1)
        await learnAsHam(originals);
    }
    await putRecords(await getDatabase(), recordsOf(mails));
  }
}

async function learnAsHam(messages: Message[]): Promise<void> {
  for (const batch of chunk(messages, BATCH_SIZE)) {
    await inTurn(async () => {
      const mails = (await readAll(batch)).mails.filter(({ record }) => isOpen(record));
      await teach(
        mails.map((mail) => ({ mail, label: "ham", at: uniqueTime() })),
        "habit",
      );
      for (const { message } of mails) await setTag(message, undefined);
    });
  }
  if (messages.length > 0) await (await getTrainer()).settle();
}
