import { chunk, delay } from "es-toolkit";
import pLimit from "p-limit";
import { logActivity } from "../storage/activity.ts";
import type { Activity, Answer } from "../storage/schema.ts";
import { moveHome, moveToJunk, setSpamMark } from "./actions.ts";
import { attempt } from "./attempt.ts";
import { getDatabase, uniqueTime } from "./database.ts";
import { placeOf, roleOf } from "./folders.ts";
import { inTurn, retryLater, startJob } from "./jobs.ts";
import { entryFor, refTo } from "./journal.ts";
import { teach } from "./lessons.ts";
import { BATCH_SIZE, headerKeyOf, type Message, refresh } from "./messages.ts";
import { getTrainer } from "./model.ts";
import { reportProblem, resolveProblem } from "./problems.ts";
import { type Mail, readAll } from "./reading.ts";
import { hasTag, setTag } from "./tags.ts";
import { type Answered, locate, storeAnswers, traceOrDrop } from "./waiting-answers.ts";

export type Meaning = Pick<Answer, "label" | "relocate" | "from">;

/**
 * When Thresher may touch the mail. After a mark, Thunderbird may itself move it. After a move on a server,
 * it shows a stand-in that loses its marks, and often cannot be read, until the folder is next synced.
 */
export type Timing = "now" | "after-mark" | "after-sync";

const MARK_GRACE_MS = 400;
/** Thunderbird tells the server half a second after a move, so an earlier folder event is not the sync. */
const EARLIEST_SYNC_MS = 700;
/** The sync's event can come sooner than that, or just before the message can be read. */
const SECOND_LOOK_MS = 6000;
/** Until then, an unreadable message is only waiting for its sync. */
const LATEST_SYNC_MS = 30_000;

const resuming = pLimit(1);
const underWay = new Set<number>();

/** Learns the user's answer as soon as it can, then puts the mail right. Call it in the order the answers came. */
export async function correct(messages: Message[], meaning: Meaning, timing: Timing): Promise<void> {
  const answered: Answered = new Map();
  for (const message of messages) {
    const { headerMessageId, folder } = message;
    const at = uniqueTime();
    answered.set(message, {
      ...meaning,
      at,
      folderId: folder?.id,
      headerMessageId,
      headerKey: headerKeyOf(message),
    });
    if (timing !== "after-sync") underWay.add(at);
  }
  try {
    await storeAnswers(answered);
    if (timing === "after-sync") {
      // Mail from Junk has no offline copy. A read in vain delays the sync, and until then a second move gets lost.
      if (meaning.label === "spam") await learn(answered);
      startJob(() => delay(SECOND_LOOK_MS).then(() => resumeCorrections(messages[0]?.folder.id)));
      return await retryLater();
    }
    const taught = await learn(answered);
    if (timing === "after-mark") await delay(MARK_GRACE_MS);
    await finish(taught, answered);
  } finally {
    for (const { at } of answered.values()) underWay.delete(at);
  }
}

/** Carries out the answers that are waiting: those for one folder, when it has been synced, or else all. */
export function resumeCorrections(folderId?: string): Promise<void> {
  const givenBefore = Date.now() - EARLIEST_SYNC_MS;
  return resuming(async () => {
    const db = await getDatabase();
    const answered: Answered = new Map();
    const missing: Answer[] = [];
    for (const answer of await db.getAll("answers", IDBKeyRange.upperBound(givenBefore))) {
      if (underWay.has(answer.at) || (folderId && answer.folderId !== folderId)) continue;
      const message = await locate(answer);
      if (message) answered.set(message, answer);
      else missing.push(answer);
    }
    if (missing.length > 0) startJob(async () => (await traceOrDrop(missing)) && resumeCorrections());
    if (answered.size > 0) await finish(await learn(answered), answered);
  });
}

/** Gives the mail that could be read. */
async function learn(answered: Answered): Promise<Mail[]> {
  const trainer = await getTrainer();
  const answerOf = (message: Message): Answer => answered.get(message) as Answer;
  const learnBatch = async (messages: Message[]): Promise<Mail[]> => {
    const { mails, unreadable, error } = await readAll(messages);
    const inFolders = mails.filter(({ message }) => !message.external);
    for (const { message, record } of inFolders) {
      const inJunk = roleOf(message.folder) === "junk";
      const home = (inJunk && answerOf(message).from) || record.home;
      Object.assign(record, {
        done: true,
        inJunk,
        home,
        movingTo: undefined,
        markCleared: false,
        movedBack: false,
      });
    }
    await teach(
      mails.map((mail) => ({ mail, ...answerOf(mail.message) })),
      "user",
    );
    await logMoves(mails, answered);
    const overdue = unreadable.find((message) => Date.now() - answerOf(message).at > LATEST_SYNC_MS);
    if (overdue) await reportProblem("answer", await placeOf(overdue.folder), error);
    else if (inFolders[0]) await resolveProblem("answer", await placeOf(inFolders[0].message.folder));
    return mails;
  };
  const taught = await Promise.all(
    chunk([...answered.keys()], BATCH_SIZE).map((batch) => inTurn(learnBatch, batch)),
  );
  startJob(() => trainer.settle());
  return taught.flat();
}

/** Puts the mail right, and forgets each answer that needs nothing more. */
async function finish(taught: Mail[], answered: Answered): Promise<void> {
  const db = await getDatabase();
  const finished = new Set(taught.map(({ message }) => message));
  const inFolders = taught.filter(({ message }) => !message.external);
  for (const group of Map.groupBy(inFolders, ({ message }) => message.folder.id).values()) {
    for (const batch of chunk(group, BATCH_SIZE)) {
      const failed = await inTurn(() => attempt("move", batch, (mails) => putRight(mails, answered)));
      for (const message of failed) finished.delete(message);
      await logMoves(batch, answered);
    }
  }
  await Promise.all(
    [...finished].map((message) => db.delete("answers", (answered.get(message) as Answer).at)),
  );
  if (finished.size < answered.size) await retryLater();
}

/** Adds the way that each message went to its answer's activity entry. */
async function logMoves(mails: Mail[], answered: Answered): Promise<void> {
  const db = await getDatabase();
  const entries: Activity[] = [];
  for (const mail of mails) {
    const { at, from } = answered.get(mail.message) as Answer;
    if (!from && !mail.movedTo) continue;
    const ref = refTo(mail);
    const entry = (await db.get("activity", at)) ?? entryFor(mail, "user", at);
    entries.push({ ...entry, messages: [{ ...ref, from: from ?? ref.from, to: ref.to ?? ref.from }] });
  }
  await logActivity(db, entries);
}

async function putRight(mails: Mail[], answered: Answered): Promise<void> {
  const db = await getDatabase();
  const toJunk: Mail[] = [];
  const toHome: Mail[] = [];
  const mark = async (mail: Mail): Promise<void> => {
    const { message, record } = mail;
    const { label, relocate, from } = answered.get(message) as Answer;
    // In the meantime it may have moved on, or the user may have answered again.
    const [current, example] = await Promise.all([
      refresh(message.id),
      db.get("examples", record.fingerprint),
    ]);
    if (!current || example?.label !== label) return;
    const isRescue = from !== undefined || roleOf(message.folder) === "junk" || hasTag(current, "rescued");
    await setTag(message, label === "ham" && isRescue ? "rescued" : undefined);
    await setSpamMark(message, label === "spam");
    if (!relocate) return;
    if (label === "ham") toHome.push(mail);
    else if (!["junk", "trash"].includes(roleOf(message.folder))) toJunk.push(mail);
  };
  await Promise.all(mails.map(mark));
  await moveToJunk(toJunk);
  await moveHome(toHome);
}
