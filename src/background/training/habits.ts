// A user who answers only for spam would teach Thresher that everything is spam. So what they do counts too.

import { chunk } from "es-toolkit";
import { type Habit, isBeyondHabit, KEPT_FOR_MS } from "../../classifier/feedback.ts";
import type { MessageRecord, StoredJudgement } from "../../storage/schema.ts";
import { DAY_MS } from "../../time.ts";
import type { Context } from "../core/context.ts";
import { findAll, keysNeverToLearn } from "../core/finding.ts";
import { BATCH_SIZE } from "../core/jobs.ts";
import { getJudge, toStored } from "../core/judge.ts";
import { type Mail, readAll, withRecords } from "../core/reading.ts";
import { entryFor, withoutExcerpt } from "../effects/journal.ts";
import { exampleOf } from "../effects/learning.ts";
import type { Folder, Message } from "../thunderbird/port.ts";
import { arrive } from "../workflow/places.ts";
import { noteCorrespondents } from "./correspondents.ts";
import { natureOf, repliedTo } from "./sent-mail.ts";

const LOOK_BACK_MS = 30 * DAY_MS;
const SENT_LATELY_MS = 2 * DAY_MS;

function isSuspect(judgement: StoredJudgement | undefined, habit: Habit): boolean {
  return !!judgement && isBeyondHabit({ ...judgement, isWarned: judgement.warned !== undefined }, habit);
}

function isOpen({ wasTaught, judgement, state }: MessageRecord, habit: Habit): boolean {
  return !wasTaught && state === "judged" && !isSuspect(judgement, habit);
}

function isKeeping({ role }: Folder): boolean {
  return role === "inbox" || role === "archives" || role === "ordinary";
}

/** A search reads a whole folder, so those that have long been idle are left out. */
async function activeFolders({ mailbox, clock }: Context, accountId: string): Promise<Folder[]> {
  const folders = (await mailbox.folders(accountId)).filter(
    ({ role }) => role !== "sent" && role !== "other",
  );
  const counts = await Promise.all(folders.map((folder) => mailbox.count(folder)));
  return folders.filter(
    (folder, index) =>
      !isKeeping(folder) || clock.now() - (counts[index]?.lastUsed ?? clock.now()) < LOOK_BACK_MS,
  );
}

/** Learns as good what the user has read and kept for some days. */
export async function learnKeptMail(context: Context): Promise<void> {
  const { mailbox, store, clock } = context;
  const isDue = (record: MessageRecord): boolean =>
    isOpen(record, "kept") && record.seenAt <= clock.now() - KEPT_FOR_MS;
  for (const { id } of await mailbox.accounts()) {
    for (const folder of (await activeFolders(context, id)).filter(isKeeping)) {
      const read = await findAll(mailbox, folder, { isRead: true, from: clock.now() - LOOK_BACK_MS });
      const records = await store.records.likely(read);
      for (const batch of chunk(
        read.filter((_, index) => records[index]?.some(isDue)),
        BATCH_SIZE,
      ))
        await learnAsGood(context, (await readAll(context, batch)).mails, "kept");
    }
  }
  await context.learner.settle();
}

/** Notes whom the user has just written to, and learns as good what they replied to. */
export async function learnFromSent(context: Context, sentFolder: Folder): Promise<void> {
  const { mailbox, store, clock, preferences } = context;
  if (!preferences.mayLearnFrom(sentFolder)) return;
  const recent = await findAll(mailbox, sentFolder, { from: clock.now() - SENT_LATELY_MS });
  const records = await store.records.likely(recent);
  for (const batch of chunk(
    recent.filter((_, index) => records[index]?.length === 0),
    BATCH_SIZE,
  )) {
    const sent = await withRecords(context, (await readAll(context, batch)).mails);
    const suspects = new Set<string>();
    for (const { excerpt } of sent) {
      const headerMessageId = natureOf(excerpt) === "written" && repliedTo(excerpt);
      if (headerMessageId && !(await learnRepliedTo(context, sentFolder.accountId, headerMessageId)))
        suspects.add(headerMessageId);
    }
    await noteCorrespondents(context, sent, (id) => suspects.has(id));
    await store.records.put(
      sent
        .filter(({ record }) => record.state === "new")
        .map(({ record, message }) => arrive(record, message)),
    );
  }
  await context.learner.settle();
}

/** Says whether the message seems good. */
async function learnRepliedTo(
  context: Context,
  accountId: string,
  headerMessageId: string,
): Promise<boolean> {
  const found: Message[] = [];
  for (const folder of await activeFolders(context, accountId))
    found.push(...(await findAll(context.mailbox, folder, { headerMessageId })));
  if (found.some(({ folder }) => folder.role === "junk")) return false;
  const mails = await withRecords(context, (await readAll(context, found)).mails);
  const [judge, examples] = await Promise.all([getJudge(context), context.store.examplesOf(mails)]);
  for (const [index, { excerpt, record }] of mails.entries()) {
    const example = examples[index];
    if (
      example?.teacher === "user"
        ? example.label === "spam"
        : isSuspect(record.judgement ?? toStored(judge(excerpt)), "reply")
    )
      return false;
  }
  // A spammer can copy a Message-ID, and then nothing shows which message was answered.
  if (new Set(found.map(({ headerKey }) => headerKey)).size === 1) await learnAsGood(context, mails, "reply");
  return true;
}

/** Mail that was never judged, having come before Thresher knew enough, is judged now. */
async function learnAsGood(context: Context, read: readonly Mail[], habit: Habit): Promise<void> {
  const { mailbox, store, preferences, learner, jobs } = context;
  if (!read[0]) return;
  const [excluded, judge] = await Promise.all([
    keysNeverToLearn(context, read[0].message.folder.accountId),
    getJudge(context),
  ]);
  const isKept = ({ message: { folder, isMarkedSpam, headerKey } }: Mail): boolean =>
    !isMarkedSpam && isKeeping(folder) && preferences.mayLearnFrom(folder) && !excluded.has(headerKey);
  await jobs.inTurn(async () => {
    for (const mail of await withRecords(context, read.filter(isKept))) {
      const record = mail.record.state === "new" ? arrive(mail.record, mail.message) : mail.record;
      if (!isOpen({ ...record, judgement: record.judgement ?? toStored(judge(mail.excerpt)) }, habit))
        continue;
      const at = jobs.uniqueTime();
      const { added, removed } = await (await learner.trainer()).add([exampleOf(mail, "ham", "habit", at)]);
      const lesson = { label: "ham", replaced: removed.map(withoutExcerpt) } as const;
      if (added.length > 0) await store.activity.put([{ ...entryFor(mail, "habit", at), lesson }]);
      await store.records.put([{ ...record, wasTaught: true }]);
      if (mail.message.tag === "unsure") await mailbox.mark(mail.message, { tag: "none" });
    }
  });
}
