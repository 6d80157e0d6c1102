import { difference, union } from "es-toolkit";
import type { Progress } from "../../protocol.ts";
import type { AccountState } from "../../storage/schema.ts";
import type { WaitingAnswers } from "../answers/waiting.ts";
import type { Accounts } from "../core/accounts.ts";
import type { Context } from "../core/context.ts";
import { emptyAmong } from "../core/finding.ts";
import { Queues } from "../core/jobs.ts";
import { isKnownWhole } from "../intake/census.ts";
import { type Censuses, heldBy } from "../intake/censuses.ts";
import type { Intake } from "../intake/intake.ts";
import type { Account, Folder, Message } from "../thunderbird/port.ts";
import { noteOldCorrespondents } from "./correspondents.ts";
import { chooseCandidates, isSource, isTrustworthy } from "./first-run-choice.ts";
import { type Candidate, learnCandidates } from "./folder-learning.ts";

/** A few messages may be unreadable for good. More than this means that the server was out of reach. */
const MAX_UNREADABLE = 20;
/** Of the folders that the user made, no more are fetched. The others are learned when Thunderbird fills them. */
const MAX_FETCHED = 20;

interface Due {
  accountId: string;
  state: AccountState;
  folders: Folder[];
}

interface Parts {
  accounts: Accounts;
  censuses: Censuses;
  intake: Intake;
  waiting: WaitingAnswers;
}

/** Learns from the mail that accounts already hold. */
export class FirstRun {
  progress: Progress | undefined;
  readonly #queues = new Queues();

  constructor(
    private readonly context: Context,
    private readonly parts: Parts,
  ) {}

  /** Learns the folders that are still to do. With `again`, goes through all if some mail was unreadable last time. */
  run(again = false): Promise<void> {
    const work = this.#queues.runOnce("", String(again), () =>
      this.#run(again && this.context.problems.has("learn")).finally(() => {
        this.progress = undefined;
      }),
    );
    this.parts.accounts.holdNewMailFor(work);
    return work;
  }

  /** Mail can reach a folder after the first run: from a slow server, or in an account that was not yet signed in. */
  async isWaitingFor(folder: Folder): Promise<boolean> {
    const state = await this.parts.accounts.stateOf(folder.accountId);
    return state !== undefined && (await this.#isDue(folder, state));
  }

  async #isDue(folder: Folder, { syncedAt, learnedFolders, emptyFolders }: AccountState): Promise<boolean> {
    if (!isSource(folder)) return false;
    if (emptyFolders.includes(folder.id)) return (await this.context.mailbox.count(folder)).total > 0;
    return syncedAt === undefined && !learnedFolders.includes(folder.id);
  }

  async #run(all: boolean): Promise<void> {
    const { mailbox, clock } = this.context;
    // A new account's folders are discovered while the first of them are learned.
    for (let due = await this.#findDue(all); due.length > 0; due = await this.#findDue(false))
      if (!(await this.#learn(due, all))) return clock.retryLater();
    for (const account of await mailbox.accounts()) await this.#endFirstSync(account);
  }

  async #findDue(all: boolean): Promise<Due[]> {
    const { mailbox } = this.context;
    const due: Due[] = [];
    for (const { id: accountId } of await mailbox.accounts()) {
      const state = await this.parts.accounts.stateOf(accountId);
      if (!state) continue;
      const possible =
        all || state.syncedAt === undefined
          ? await mailbox.folders(accountId)
          : await Promise.all(state.emptyFolders.map((id) => mailbox.folder(id)));
      const folders: Folder[] = [];
      for (const folder of possible)
        if (folder && (all ? isSource(folder) : await this.#isDue(folder, state))) folders.push(folder);
      if (folders.length > 0) due.push({ accountId, state, folders });
    }
    return due;
  }

  /** Says whether the server could be reached. */
  async #learn(due: readonly Due[], isSecondTry: boolean): Promise<boolean> {
    const { mailbox, preferences, problems } = this.context;
    const { censuses, waiting } = this.parts;
    const task = { done: 0, total: 0, cancelled: false };
    this.progress = task;
    const folders = due.flatMap((one) => one.folders);
    // Listing a new account's Inbox can take minutes.
    for (const folder of folders.filter(isKnownWhole)) await censuses.of(folder);
    // The tab is shown once, not at every retry, nor for a folder that has since begun to fill.
    const unfetched = due.flatMap((one) =>
      one.folders.filter(({ id }) => !one.state.emptyFolders.includes(id)),
    );
    if (isSecondTry || !problems.has("learn")) await mailbox.sync(await this.#behind(unfetched));
    await mailbox.untilFilled(folders);
    const empty = await emptyAmong(this.context.mailbox, folders);

    const inSpam = await censuses.across({ role: "inbox" });
    const isInDoubt = (message: Message): boolean => !!heldBy(inSpam, message) || !!waiting.for(message);
    const candidates: Candidate[] = [];
    for (const one of due) {
      const sources = difference(one.folders, empty).filter((folder) => preferences.mayLearnFrom(folder));
      const chosen = await chooseCandidates(this.context, sources, isInDoubt);
      candidates.push(...chosen);
      const spam = chosen.filter(({ label }) => label === "spam").map(({ message }) => message);
      for (const sent of sources.filter(({ role }) => role === "sent"))
        await noteOldCorrespondents(this.context, sent, spam);
    }
    await this.parts.accounts.noteTags(candidates.map(({ message }) => message));
    const since = new Map(due.map(({ accountId, state }) => [accountId, state.since]));
    const { unreadable } = await learnCandidates(this.context, candidates, task, "", (mail, record) =>
      isTrustworthy(mail, record, since.get(mail.message.folder.accountId) ?? 0),
    );
    if (unreadable > MAX_UNREADABLE) return false;
    if (unreadable === 0 || isSecondTry) await problems.resolve("learn");
    for (const one of due) await this.#noteLearned(one, empty);
    return true;
  }

  /** A folder on a server lists nothing until it is opened. Spam is seldom opened, so it is behind even if it lists mail. */
  async #behind(folders: readonly Folder[]): Promise<Folder[]> {
    const onServer = folders.filter(({ isOnServer }) => isOnServer);
    const empty = await emptyAmong(this.context.mailbox, onServer);
    const isOwn = ({ role }: Folder): boolean => role === "ordinary";
    const isBehind = (folder: Folder): boolean => empty.includes(folder) || folder.role === "junk";
    const { preferences } = this.context;
    // What is never to be learned must be listed, to be told in Gmail's All Mail.
    const own = empty
      .filter(isOwn)
      .sort((a, b) => Number(preferences.mayLearnFrom(a)) - Number(preferences.mayLearnFrom(b)));
    return [...onServer.filter((folder) => !isOwn(folder) && isBehind(folder)), ...own.slice(0, MAX_FETCHED)];
  }

  #noteLearned({ accountId, folders }: Due, empty: readonly Folder[]): Promise<void> {
    const ids = folders.map(({ id }) => id);
    const unfilled = folders
      .filter((folder) => folder.isOnServer && empty.includes(folder))
      .map(({ id }) => id);
    return this.parts.accounts.update(accountId, ({ learnedFolders, emptyFolders }) => ({
      learnedFolders: union(learnedFolders, ids),
      emptyFolders: union(difference(emptyFolders, ids), unfilled),
    }));
  }

  async #endFirstSync({ id, isOnServer }: Account): Promise<void> {
    const { mailbox, clock } = this.context;
    const { accounts, intake } = this.parts;
    const state = await accounts.stateOf(id);
    // An account that shows no mail at all may not have reached its server yet.
    if (
      !state ||
      state.syncedAt !== undefined ||
      (isOnServer && state.learnedFolders.length <= state.emptyFolders.length)
    )
      return;
    for (const folder of (await mailbox.folders(id)).filter(isKnownWhole))
      await intake.sweepNow(folder, "first run");
    await accounts.update(id, () => ({ syncedAt: clock.now(), learnedFolders: [] }));
  }
}
