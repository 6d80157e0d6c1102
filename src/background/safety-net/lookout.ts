import { chunk, differenceBy } from "es-toolkit";
import type { Context } from "../core/context.ts";
import { BATCH_SIZE, Queues } from "../core/jobs.ts";
import { type Mail, readAll } from "../core/reading.ts";
import type { Censuses } from "../intake/censuses.ts";
import { accountIdOf, type Folder } from "../thunderbird/port.ts";
import { newestIn } from "../training/folder-learning.ts";
import { type Findings, OFFERED_MS } from "./findings.ts";
import { findingsAmong, worthReading } from "./misplaced.ts";

/** The newest of each Inbox and Spam folder: as many as the first run may have learned. */
const MAX_SURVEYED = 1500;
/** The newest of each Spam folder. Thresher's own catches have no example, and must be read again. */
const MAX_RECHECKED = 200;

/** Looks for mail that is in the wrong place, without being asked. It moves and learns nothing. */
export class Lookout {
  isSurveying = false;
  readonly #queues = new Queues();

  constructor(
    private readonly context: Context,
    private readonly censuses: Censuses,
    private readonly findings: Findings,
  ) {}

  /** Mail that has just been read for another purpose. */
  async consider(mails: readonly Mail[]): Promise<void> {
    if (mails.length === 0) return;
    const found = await findingsAmong(this.context, mails);
    const fine = differenceBy(mails, found, ({ fingerprint }) => fingerprint);
    await this.findings.add(found);
    await this.findings.remove(
      fine.map(({ fingerprint, message }) => ({ fingerprint, folderId: message.folder.id })),
    );
  }

  /** Once for each Inbox and Spam folder, when the first run has been through it: the mail that it already held. */
  survey(): Promise<void> {
    const { store, preferences } = this.context;
    return this.#queues.runOnce("", "survey", async () => {
      const { surveyed } = await this.findings.state();
      const folders = (await this.censuses.folders()).filter(({ id }) => !surveyed.includes(id));
      try {
        for (const folder of folders.filter((one) => preferences.isFiltered(one))) {
          const account = await store.accounts.get(folder.accountId);
          if (account?.syncedAt === undefined || account.emptyFolders.includes(folder.id)) continue;
          this.isSurveying = true;
          // The census tells whether a finding is still there, and of a huge Inbox it knows only the latest mail.
          const { knownFrom } = (await this.censuses.of(folder)).state;
          await this.#lookThrough(folder, MAX_SURVEYED, knownFrom);
          await this.findings.change((state) => ({ surveyed: [...state.surveyed, folder.id] }));
        }
      } finally {
        this.isSurveying = false;
      }
    });
  }

  /** Spam as Thresher would judge it today. One rescue can show that other mail there is good too. */
  recheck(when: "always" | "after a good answer"): Promise<void> {
    const { learner, clock, preferences } = this.context;
    return this.#queues.runOnce("", when, async () => {
      const goodAnswers = (await learner.trainer()).counts.user.ham;
      const isChanged = goodAnswers !== (await this.findings.state()).goodAnswers;
      if (when !== "always" && !isChanged) return;
      for (const folder of (await this.censuses.folders()).filter(({ role }) => role === "junk"))
        if (preferences.isFiltered(folder))
          await this.#lookThrough(folder, MAX_RECHECKED, clock.now() - OFFERED_MS);
      if (isChanged) await this.findings.change(() => ({ goodAnswers }));
    });
  }

  forgetAccount(accountId: string): Promise<void> {
    return this.findings.change(({ surveyed }) => ({
      surveyed: surveyed.filter((id) => accountIdOf(id) !== accountId),
    }));
  }

  async #lookThrough(folder: Folder, limit: number, from?: number): Promise<void> {
    const { context } = this;
    const foundBefore = new Set((await this.findings.recent()).map(({ headerKey }) => headerKey));
    for (const batch of chunk(await newestIn(context, folder, () => true, limit, from), BATCH_SIZE)) {
      const suspects = new Set(await worthReading(context, batch));
      const toRead = batch.filter((message) => suspects.has(message) || foundBefore.has(message.headerKey));
      await this.consider((await readAll(context, toRead)).mails);
    }
  }
}
