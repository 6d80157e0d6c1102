import pLimit from "p-limit";
import { knowsEnough } from "../classifier/verdict.ts";
import { t } from "../i18n.ts";
import type { AccountState } from "../storage/schema.ts";
import { accountStateOf, isKnownAccount, updateAccountState } from "./accounts.ts";
import { chooseCandidates, isSource, isTrustworthy } from "./first-run-choice.ts";
import { type Candidate, learnCandidates } from "./folder-learning.ts";
import { countWhenQuiet, syncFolders } from "./folder-sync.ts";
import {
  type Account,
  countMessages,
  type Folder,
  foldersOf,
  isRemote,
  mailAccounts,
  mayLearnFrom,
  roleOf,
} from "./folders.ts";
import { holdNewMailFor, noteOldMail } from "./intake.ts";
import { retryLater } from "./jobs.ts";
import { getTrainer } from "./model.ts";
import { getProblems, resolveProblem } from "./problems.ts";
import type { Mail } from "./reading.ts";
import { setLearning } from "./status.ts";

/** A few messages may be unreadable for good. More than this means that the server was out of reach. */
const MAX_UNREADABLE = 20;

const oneAtATime = pLimit(1);

function runAlone(work: () => Promise<void>): Promise<void> {
  return oneAtATime(() => work().finally(() => setLearning(undefined)));
}

/**
 * Learns from the mail that accounts already hold, wherever that is still to do. With `lookAgain`, accounts
 * that were learned are read once more if Thresher still knows too little, or some of their mail was unreadable.
 */
export function learnExistingMail(lookAgain: boolean): Promise<void> {
  const work = runAlone(async () => {
    const missedSome = (await getProblems()).some(({ kind }) => kind === "learn");
    const again = lookAgain && (missedSome || !knowsEnough((await getTrainer()).learned));
    const due = new Map<Account, AccountState>();
    for (const account of await mailAccounts()) {
      // Listing a new account's Inbox can take minutes.
      if (!(await isKnownAccount(account.id))) setLearning({ done: 0, total: 0 });
      const state = await accountStateOf(account.id);
      if (state && (again || !state.learned)) due.set(account, state);
    }
    const sync = again || [...due.values()].some(({ synced }) => !synced);
    if (due.size > 0) await learnAccounts(due, sync);
  });
  holdNewMailFor(work);
  return work;
}

/** Mail can reach a folder after the first run: from a slow server, or in an account that was not yet signed in. */
export async function learnLateMail(folder: Folder): Promise<void> {
  const state = await accountStateOf(folder.accountId);
  if (!state || !isSource(folder) || oneAtATime.pendingCount > 0) return;
  const work = runAlone(async () => {
    const current = await accountStateOf(folder.accountId);
    const account = (await mailAccounts()).find(({ id }) => id === folder.accountId);
    if (!current || !account) return;
    const wantsSpam = roleOf(folder) === "junk" && !knowsEnough((await getTrainer()).learned);
    if (current.synced && !wantsSpam && !current.emptyFolders.includes(folder.id)) return;
    if ((await countMessages(folder)) === 0) return;
    await learnAccounts(new Map([[account, current]]), !current.synced);
  });
  if (!state.synced) holdNewMailFor(work);
  await work;
}

async function learnAccounts(accounts: Map<Account, AccountState>, sync: boolean): Promise<void> {
  const progress = { done: 0, total: 0, cancelled: false };
  setLearning(progress);
  const sources = new Map<Account, Folder[]>();
  for (const account of accounts.keys()) sources.set(account, (await foldersOf(account.id)).filter(isSource));
  if (sync)
    await syncFolders(
      await unsyncedAmong([...sources].flatMap(([account, folders]) => (isRemote(account) ? folders : []))),
    );
  await countWhenQuiet([...sources.values()].flat());

  const candidates: Candidate[] = [];
  const emptyFolders = new Map<string, string[]>();
  for (const [account, folders] of sources) {
    const empty = await emptyAmong(folders);
    const state = accounts.get(account) as AccountState;
    // An account that shows no mail at all may not have reached its server yet.
    if (!state.synced && empty.length < folders.length) {
      for (const inbox of folders.filter((folder) => roleOf(folder) === "inbox"))
        await noteOldMail(inbox, state.since);
      await updateAccountState(account.id, { synced: true });
    }
    emptyFolders.set(
      account.id,
      isRemote(account) ? empty.filter((folder) => roleOf(folder) !== "inbox").map(({ id }) => id) : [],
    );
    candidates.push(...(await chooseCandidates(folders.filter(mayLearnFrom))));
  }

  const since = new Map([...accounts].map(([{ id }, state]) => [id, state.since]));
  let unread = candidates.length;
  const accepts = (mail: Mail): boolean => {
    unread--;
    return isTrustworthy(mail, since.get(mail.record.accountId) ?? 0);
  };
  await learnCandidates(candidates, progress, t("yourFolders"), accepts);
  if (unread > MAX_UNREADABLE) return retryLater();
  if (unread === 0) await resolveProblem("learn");
  for (const [id, empty] of emptyFolders)
    await updateAccountState(id, { learned: true, emptyFolders: empty });
}

async function emptyAmong(folders: Folder[]): Promise<Folder[]> {
  const counts = await Promise.all(folders.map(countMessages));
  return folders.filter((_, index) => counts[index] === 0);
}

/** Junk is seldom opened, so it is behind even when it lists mail. */
async function unsyncedAmong(folders: Folder[]): Promise<Folder[]> {
  const empty = await emptyAmong(folders);
  return folders.filter((folder) => empty.includes(folder) || roleOf(folder) === "junk");
}
