import { delay, difference, union } from "es-toolkit";
import { countToday, logActivity } from "../storage/activity.ts";
import { putRecords } from "../storage/records.ts";
import { moveHome, moveToJunk, setSpamMark } from "./actions.ts";
import { attempt } from "./attempt.ts";
import { hasBuiltInMark, hasJustLeft, wasJustMoved } from "./attribution.ts";
import { getDatabase } from "./database.ts";
import { type Folder, isFiltered, isOnServer, placeOf, roleOf } from "./folders.ts";
import { entryFor } from "./journal.ts";
import { getJudge, type Judge } from "./judge.ts";
import { likelyRecords, type Message } from "./messages.ts";
import { methodMayMove } from "./model.ts";
import { reportProblem, resolveProblem } from "./problems.ts";
import { arrivedBefore, type Mail, readAll, readMail, recordsOf } from "./reading.ts";
import { settingsOf } from "./settings.ts";
import { setTag, taggedAmong } from "./tags.ts";

export interface Arrivals {
  folder: Folder;
  messages: Message[];
  /** When they were seen in the folder. */
  foundAt: number;
  /** Mail that the server took before this time is old mail turning up in a sync, and is left alone. */
  notBefore: number;
  /** Where they were delivered, if the built-in filter has since moved them to Junk. */
  takenFrom?: string;
}

/** Two computers get new mail in the same instant, and a server that is asked twice at once moves it twice. */
const STAGGER_MS = 1500;

type Action = "junk" | "ask" | "keep" | "ignore";

/** Judges new mail and acts on it. Gives the messages that it could not deal with, to be tried again. */
export async function filterArrivals(arrivals: Arrivals): Promise<Message[]> {
  const { folder } = arrivals;
  const [reading, judge, db] = await Promise.all([readAll(arrivals.messages), getJudge(), getDatabase()]);
  const { mails, error } = reading;
  // Until its folder is synced, mail that the user has moved is a stand-in that often cannot be read.
  const unreadable = reading.unreadable.filter((message) => !wasMovedHere(message));
  for (const { record } of mails) record.home ??= arrivals.takenFrom;
  const plan: Record<Action, Mail[]> = { junk: [], ask: [], keep: [], ignore: [] };
  const wasOpen = new Set(mails.filter(({ record }) => !record.done));
  const labelled = await Promise.all(mails.map(({ record }) => db.getKey("examples", record.fingerprint)));
  const actions = await Promise.all(
    mails.map((mail, index) => decide(mail, labelled[index] !== undefined, arrivals, judge)),
  );
  for (const [index, mail] of mails.entries()) plan[actions[index] as Action].push(mail);
  const mayMove = !settingsOf(folder.accountId).trial && (await methodMayMove());
  // The built-in filter may have moved it already.
  const isInJunk = roleOf(folder) === "junk";
  if (plan.junk.length > 0 && mayMove && !isInJunk && (await isOnServer(folder)))
    await delay(Math.random() * STAGGER_MS);
  await spareAnswered(plan);
  await spareAsked(plan);
  if (!unreadable.every(hasJustLeft)) await reportProblem("read", await placeOf(folder), error);
  else await resolveProblem("read", await placeOf(folder));

  const tagAs = (verdict: "unsure" | "spam") => async (tagged: Mail[]) => {
    for (const { message } of tagged) await setTag(message, verdict);
  };
  const junk = isInJunk ? async () => {} : moveToJunk;
  const failed = [
    ...(await attempt("mark", plan.keep, (kept) =>
      Promise.all(kept.map((mail) => mayMove && clearBuiltInMark(mail))),
    )),
    ...(await attempt("mark", plan.ask, tagAs("unsure"))),
    ...(await (mayMove ? attempt("move", plan.junk, junk) : attempt("mark", plan.junk, tagAs("spam")))),
  ];
  const handled = [...plan.keep, ...plan.ask, ...plan.junk];
  await Promise.all([
    putRecords(db, recordsOf(handled)),
    logVerdicts(
      handled.filter((mail) => mail.movedTo || (wasOpen.has(mail) && mail.record.done)),
      folder,
    ),
  ]);
  return [...unreadable, ...failed, ...(await onlyHidden(arrivals.messages, mails))];
}

/** The user may have rescued a message on another computer, or answered for it here while it waited. */
async function spareAnswered(plan: Record<Action, Mail[]>): Promise<void> {
  if (plan.junk.length + plan.ask.length === 0) return;
  const waiting = new Set((await (await getDatabase()).getAll("answers")).map(({ headerKey }) => headerKey));
  for (const action of ["junk", "ask"] as const) {
    const answered = union(
      await taggedAmong(plan[action], "rescued"),
      plan[action].filter(({ record }) => waiting.has(record.headerKey)),
    );
    for (const { record } of answered) record.judgement = undefined;
    plan[action] = difference(plan[action], answered);
    plan.keep.push(...answered);
  }
}

/** Another computer has put it to the user, perhaps because it saw it come back from Junk. */
async function spareAsked(plan: Record<Action, Mail[]>): Promise<void> {
  const asked = await taggedAmong(plan.junk, "unsure");
  for (const { record } of asked) record.judgement &&= { score: record.judgement.score, verdict: "unsure" };
  plan.junk = difference(plan.junk, asked);
  plan.ask.push(...asked);
}

/** After a failed move, Thunderbird lists the mail but calls it gone, until the folder's next sync. */
async function onlyHidden(listed: Message[], read: Mail[]): Promise<Message[]> {
  const vanished = difference(
    listed,
    read.map(({ message }) => message),
  );
  const records = await Promise.all(vanished.map(likelyRecords));
  return vanished.filter((_, index) => records[index]?.some(({ done, movingTo }) => movingTo && !done));
}

async function logVerdicts(mails: Mail[], { accountId }: Folder): Promise<void> {
  const db = await getDatabase();
  const judged = mails.flatMap((mail) => {
    const { judgement } = mail.record;
    return judgement ? [{ ...entryFor(mail, "thresher"), judgement }] : [];
  });
  await Promise.all([
    logActivity(db, judged),
    countToday(
      db,
      accountId,
      judged.map(({ judgement }) => judgement.verdict),
    ),
  ]);
}

/** Such mail is not new. In Junk it may be: the built-in filter moves mail there. */
function wasMovedHere(message: Message): boolean {
  return wasJustMoved(message) && roleOf(message.folder) !== "junk";
}

async function decide(
  mail: Mail,
  isExample: boolean,
  { foundAt, notBefore }: Arrivals,
  judge: Judge,
): Promise<Action> {
  const { message, excerpt, record } = mail;
  if (wasMovedHere(message)) return "ignore";
  if (record.inJunk && record.seenAt >= foundAt) return "junk"; // an exact copy that came with it
  if (record.inJunk) {
    // Back from Junk with no event: rescued in another program, or refused by the server. Only the user knows.
    record.inJunk = false;
    return "ask";
  }
  if (record.done || isExample) return "keep";
  if (arrivedBefore(mail, notBefore)) return "keep";
  record.judgement ??= await judge(excerpt);
  const verdict = record.judgement?.verdict;
  if (verdict === "spam") return "junk";
  return verdict === "unsure" ? "ask" : "keep";
}

/** Undoes the built-in filter's work on mail that is surely good. Only once, so that the two never fight. */
async function clearBuiltInMark(mail: Mail): Promise<void> {
  const { message, record } = mail;
  const inJunk = roleOf(message.folder) === "junk";
  if (inJunk ? record.movedBack : record.markCleared || !hasBuiltInMark(message)) return;
  const example = await (await getDatabase()).get("examples", record.fingerprint);
  if ((example?.label ?? record.judgement?.verdict) !== "ham") return;
  Object.assign(record, { markCleared: true, movedBack: inJunk });
  await setSpamMark(message, false);
  if (inJunk) await moveHome([mail]);
}

/** For mail that the built-in filter took from `source` to Junk. It comes back only if it is surely good. */
export async function reviewBuiltInMove(source: Folder, message: Message): Promise<void> {
  if (!isFiltered(source)) return;
  await filterArrivals({
    folder: message.folder,
    messages: [message],
    foundAt: 0,
    notBefore: 0,
    takenFrom: source.id,
  });
}

/** For a mark that lands after Thresher has dealt with the message. */
export async function reviewBuiltInMark(message: Message): Promise<void> {
  if (!isFiltered(message.folder) || settingsOf(message.folder.accountId).trial) return;
  if (!(await likelyRecords(message)).some(({ done }) => done)) return;
  const mail = await readMail(message);
  if (!mail) return;
  await clearBuiltInMark(mail);
  await putRecords(await getDatabase(), [mail.record]);
}
