// What is done for each event and occasion.

import type { Answers } from "./answers/answers.ts";
import type { Gestures } from "./answers/gestures.ts";
import type { Accounts } from "./core/accounts.ts";
import type { Context } from "./core/context.ts";
import { emptyAmong } from "./core/finding.ts";
import { Queues } from "./core/jobs.ts";
import type { NoticeBoard } from "./core/notices.ts";
import { renamed } from "./core/preferences.ts";
import type { RecentFolders } from "./core/recent-folders.ts";
import { isFollowed, isKnownWhole } from "./intake/census.ts";
import type { Censuses } from "./intake/censuses.ts";
import type { Intake } from "./intake/intake.ts";
import type { Lookout } from "./safety-net/lookout.ts";
import type { Folder, MailEvent, Message } from "./thunderbird/port.ts";
import type { FirstRun } from "./training/first-run.ts";
import { learnFromSent, learnKeptMail } from "./training/habits.ts";

/** `wake` is each start of the page, `startUp` Thunderbird's. `check` comes every few minutes, `tidy` every few hours. */
export type Occasion = "wake" | "startUp" | "retry" | "check" | "tidy";

interface Parts {
  accounts: Accounts;
  answers: Answers;
  censuses: Censuses;
  changed: RecentFolders;
  firstRun: FirstRun;
  gestures: Gestures;
  intake: Intake;
  lookout: Lookout;
  notices: NoticeBoard;
}

export class Dispatcher {
  readonly #queues = new Queues();

  constructor(
    private readonly context: Context,
    private readonly parts: Parts,
  ) {}

  /** Ends once any answer in it is stored, so that the last answer stays the last. The rest goes on as jobs. */
  async onEvent(event: MailEvent): Promise<void> {
    const { accounts, censuses, gestures, intake, lookout, notices } = this.parts;
    const { jobs } = this.context;
    switch (event.type) {
      case "announced":
        return jobs.start(() => intake.take(event.folder, { messages: event.messages, manner: "delivered" }));
      case "marked":
        if (event.by === "user") return gestures.onMarked(event.messages, event.spam);
        return this.#byFolder(event.spam ? event.messages : [], async (folder, messages) => {
          await Promise.all([intake.review(folder, messages), notices.noteBuiltInMark(folder.accountId)]);
        });
      case "moved":
        for (const moves of Map.groupBy(
          event.moves,
          ({ before, after }) => `${before.folder.id}\n${after.folder.id}`,
        ).values())
          await gestures.onMoved(moves);
        return;
      case "copied":
        return this.#byFolder(event.messages, (folder, messages) =>
          intake.take(folder, { messages, manner: "placed" }),
        );
      case "removed":
        return this.#byFolder(event.messages, (folder, messages) => intake.noteLeft(folder, messages, false));
      case "changed":
        return this.#onChanged(event.folder, event.hasLostMail);
      case "renamed":
        return this.#onRenamed(event);
      case "foldersAdded":
        return jobs.start(() => this.#meetAccounts());
      case "contactsChanged":
        return this.#refreshContacts();
      case "accountRemoved":
        await accounts.forget(event.accountId);
        await lookout.forgetAccount(event.accountId);
        return censuses.forgetAccount(event.accountId);
    }
  }

  onOccasion(occasion: Occasion): void {
    const { answers, censuses, intake, lookout } = this.parts;
    const { jobs, mailbox, store, clock, learner, preferences } = this.context;
    if (occasion === "tidy") {
      jobs.start(() =>
        Promise.all([learnKeptMail(this.context), store.records.prune(), store.activity.prune(clock.now())]),
      );
      jobs.start(() => lookout.recheck("always"));
      return;
    }
    // Whatever the occasion, finish what a shutdown or a failure has cut short.
    jobs.start(() => this.#meetAccounts(occasion === "startUp"));
    // Contacts may have changed while Thresher was switched off.
    if (occasion === "startUp") this.#refreshContacts();
    jobs.start(() => intake.resolveDoubts());
    if (occasion === "wake") jobs.start(() => learner.settle());
    jobs.start(async () => {
      const isRetry = occasion === "startUp" || occasion === "retry";
      const folders = isRetry ? await this.#everyFolder() : await censuses.folders();
      const why = isRetry ? "retry" : occasion === "check" ? "check" : "change";
      const sweeps = Promise.all(folders.filter(isKnownWhole).map((folder) => intake.sweep(folder, why)));
      if (!isRetry) await Promise.all([sweeps, answers.resume()]);
      // The sweep clears the problems that it no longer meets, and an answer may still have its own.
      else await sweeps.finally(() => answers.resume());
      for (const folder of folders.filter((one) => !isKnownWhole(one))) await intake.sweep(folder, why);

      const spamFolders = folders.filter(
        ({ role, accountId }) => role === "junk" && preferences.of(accountId).enabled,
      );
      if (occasion === "startUp") await mailbox.sync(await emptyAmong(this.context.mailbox, spamFolders));
      if (occasion === "startUp" || occasion === "check")
        await Promise.all(spamFolders.map((folder) => mailbox.checkQuietly(folder)));
      if (occasion === "check") await lookout.recheck("after a good answer");
    });
  }

  /** Learns the mail that accounts already hold, and then looks for some of it that is in the wrong place. */
  async #meetAccounts(again = false): Promise<void> {
    await this.parts.firstRun.run(again);
    await this.parts.lookout.survey();
  }

  #refreshContacts(): void {
    const { jobs, senders } = this.context;
    jobs.start(() => this.#queues.runOnce("contacts", "", () => senders.refreshContacts()));
  }

  #byFolder(
    messages: readonly Message[],
    work: (folder: Folder, messages: Message[]) => Promise<void>,
  ): void {
    for (const group of Map.groupBy(messages, ({ folder }) => folder.id).values())
      this.context.jobs.start(() => work((group[0] as Message).folder, group));
  }

  #onChanged(folder: Folder, hasLostMail: boolean): void {
    const { accounts, answers, changed, firstRun, intake } = this.parts;
    const { jobs } = this.context;
    changed.add(folder);
    jobs.start(() => answers.resume());
    jobs.start(() => intake.resolveDoubts(folder.id));
    jobs.start(async () => {
      if (await firstRun.isWaitingFor(folder)) await this.#meetAccounts();
    });
    if (folder.role !== "sent") jobs.start(() => intake.sweep(folder, hasLostMail ? "loss" : "change"));
    else
      jobs.start(async () => {
        await accounts.untilLearned(folder.accountId);
        await this.#queues.runOnce(folder.id, "", () => learnFromSent(this.context, folder));
      });
  }

  async #onRenamed({ before, after }: Extract<MailEvent, { type: "renamed" }>): Promise<void> {
    const { accounts, censuses } = this.parts;
    if (before.accountId !== after.accountId) return;
    await this.context.preferences.followRename(after.accountId, before.path, after.path);
    await censuses.followRename(before.id, after.id);
    await accounts.update(after.accountId, ({ emptyFolders }) => ({
      emptyFolders: emptyFolders.map((id) => renamed(id, before.id, after.id)),
    }));
  }

  async #everyFolder(): Promise<Folder[]> {
    const { mailbox } = this.context;
    const folders = await Promise.all((await mailbox.accounts()).map(({ id }) => mailbox.folders(id)));
    return folders.flat().filter((folder) => isFollowed(folder));
  }
}
