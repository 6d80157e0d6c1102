import pLimit from "p-limit";
import type { AccountState } from "../../storage/schema.ts";
import { DAY_MS } from "../../time.ts";
import type { Message } from "../thunderbird/port.ts";
import type { Context } from "./context.ts";

/** Another computer that has left no tag for this long is taken to be gone. */
const SHARED_MS = 30 * DAY_MS;

/** How far Thresher has come with each account. */
export class Accounts {
  readonly #oneAtATime = pLimit(1);
  #learning: Promise<unknown> = Promise.resolve();

  constructor(private readonly context: Context) {}

  /** Undefined for news and feeds. */
  stateOf(accountId: string): Promise<AccountState | undefined> {
    const { store, mailbox, clock } = this.context;
    return this.#oneAtATime(async () => {
      const saved = await store.accounts.get(accountId);
      if (saved || !(await mailbox.accounts()).some(({ id }) => id === accountId)) return saved;
      const state = { since: clock.now(), learnedFolders: [], emptyFolders: [] };
      await store.accounts.set(accountId, state);
      return state;
    });
  }

  update(accountId: string, change: (state: AccountState) => Partial<AccountState>): Promise<void> {
    const { accounts } = this.context.store;
    return this.#oneAtATime(async () => {
      const state = await accounts.get(accountId);
      if (state) await accounts.set(accountId, { ...state, ...change(state) });
    });
  }

  /** Takes messages of which there is no record. A tag on one shows that Thresher also runs on another computer. */
  async noteTags(messages: readonly Message[]): Promise<void> {
    const tagged = messages.filter(({ tag, folder }) => tag && folder.isOnServer);
    for (const id of new Set(tagged.map(({ folder }) => folder.accountId)))
      await this.update(id, () => ({ otherComputerAt: this.context.clock.now() }));
  }

  async isShared(accountId: string): Promise<boolean> {
    const seenAt = (await this.stateOf(accountId))?.otherComputerAt;
    return seenAt !== undefined && this.context.clock.now() < seenAt + SHARED_MS;
  }

  /** Thunderbird may give a deleted account's id to a new one. */
  async forget(accountId: string): Promise<void> {
    await this.context.preferences.forgetAccount(accountId);
    await this.context.store.accounts.delete([accountId]);
  }

  holdNewMailFor(work: Promise<unknown>): void {
    this.#learning = Promise.allSettled([this.#learning, work]);
  }

  /** A new account's mail waits for the first run, so that it is judged by a model that has learned its folders. */
  async untilLearned(accountId: string): Promise<void> {
    if ((await this.stateOf(accountId))?.syncedAt === undefined) await this.#learning;
  }
}
