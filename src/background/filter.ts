import { putRecords } from "../storage/records.ts";
import { moveHome, moveToJunk, setSpamMark, setUnsureTag } from "./actions.ts";
import { attempt } from "./attempt.ts";
import { hasBuiltInMark, wasJustMoved } from "./attribution.ts";
import { type Folder, placeOf, roleOf } from "./folders.ts";
import { getJudge, type Judge } from "./judge.ts";
import { arrivedBefore, likelyRecords, type Mail, type Message, readAll, readMail } from "./messages.ts";
import { reportProblem, resolveProblem } from "./problems.ts";
import { getDatabase } from "./store.ts";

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

type Action = "junk" | "ask" | "keep" | "ignore";

/** Judges new mail and acts on it. Gives the messages that it could not deal with, to be tried again. */
export async function filterArrivals(arrivals: Arrivals): Promise<Message[]> {
  const { folder } = arrivals;
  const [{ mails, unreadable, error }, judge, db] = await Promise.all([
    readAll(arrivals.messages),
    getJudge(),
    getDatabase(),
  ]);
  for (const { record } of mails) record.home ??= arrivals.takenFrom;
  const plan: Record<Action, Mail[]> = { junk: [], ask: [], keep: [], ignore: [] };
  const labelled = await Promise.all(mails.map(({ record }) => db.getKey("examples", record.fingerprint)));
  for (const [index, mail] of mails.entries()) {
    plan[decide(mail, labelled[index] !== undefined, arrivals, judge)].push(mail);
  }
  if (unreadable.length > 0) await reportProblem("read", await placeOf(folder), error);
  else await resolveProblem("read", await placeOf(folder));

  const failed = [
    ...(await attempt("mark", plan.keep, (kept) => Promise.all(kept.map(clearBuiltInMark)))),
    ...(await attempt("mark", plan.ask, async (unsure) => {
      for (const { message } of unsure) await setUnsureTag(message, true);
    })),
    // The built-in filter may have moved it already.
    ...(await attempt("move", plan.junk, roleOf(folder) === "junk" ? async () => {} : moveToJunk)),
  ];
  await putRecords(
    db,
    [...plan.junk, ...plan.ask, ...plan.keep].map(({ record }) => record),
  );
  return [...unreadable, ...failed];
}

function decide(mail: Mail, isExample: boolean, { foundAt, notBefore }: Arrivals, judge: Judge): Action {
  const { message, excerpt, record } = mail;
  if (wasJustMoved(message) && roleOf(message.folder) !== "junk") return "ignore";
  if (record.inJunk && record.seenAt >= foundAt) return "junk"; // an exact copy that came with it
  if (record.inJunk) {
    // Back from Junk with no event: rescued in another program, or refused by the server. Only the user knows.
    record.inJunk = false;
    return "ask";
  }
  if (record.done || isExample) return "keep";
  if (arrivedBefore(mail, notBefore)) return "keep";
  record.judgement ??= judge(excerpt);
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
  if (!(await likelyRecords(message)).some(({ done }) => done)) return;
  const mail = await readMail(message);
  if (!mail) return;
  await clearBuiltInMark(mail);
  await putRecords(await getDatabase(), [mail.record]);
}
