import { omit } from "es-toolkit";
import pLimit from "p-limit";
import type { AccountSettings, Settings } from "../../storage/schema.ts";
import { DEFAULT_ACCOUNT_SETTINGS } from "../../storage/settings.ts";
import type { Store } from "../../storage/store.ts";
import type { Folder } from "../thunderbird/port.ts";
import type { Clock } from "./context.ts";

/** The user's settings, and what they mean for a folder. */
export class Preferences {
  readonly #oneAtATime = pLimit(1);

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    public settings: Settings,
  ) {}

  of(accountId: string): AccountSettings {
    return this.settings.accounts[accountId] ?? DEFAULT_ACCOUNT_SETTINGS;
  }

  /** Message filters deliver to ordinary folders, and the built-in filter moves mail to Spam. */
  isFiltered({ accountId, path, role }: Folder): boolean {
    const { enabled, unwatched } = this.of(accountId);
    return enabled && ["inbox", "ordinary", "junk"].includes(role) && !unwatched.includes(path);
  }

  mayLearnFrom({ accountId, path }: Folder): boolean {
    const { enabled, neverLearn } = this.of(accountId);
    return enabled && !neverLearn.includes(path);
  }

  change(change: Partial<Settings> | (() => Partial<Settings>)): Promise<void> {
    return this.#oneAtATime(async () => {
      const changes = typeof change === "function" ? change() : change;
      const changed = { ...this.settings, changedAt: this.clock.now(), ...changes };
      await this.store.setState("settings", changed);
      this.settings = changed;
    });
  }

  changeAccount(accountId: string, change: Partial<AccountSettings>): Promise<void> {
    return this.change(() => ({
      accounts: { ...this.settings.accounts, [accountId]: { ...this.of(accountId), ...change } },
    }));
  }

  forgetAccount(accountId: string): Promise<void> {
    return this.change(() => ({ accounts: omit(this.settings.accounts, [accountId]) }));
  }

  /** Covers the folder's subfolders too. */
  async followRename(accountId: string, oldPath: string, newPath: string): Promise<void> {
    const { spamFolder, unwatched, neverLearn } = this.of(accountId);
    const follow = (path: string): string => renamed(path, oldPath, newPath);
    if ([spamFolder, ...unwatched, ...neverLearn].every((path) => follow(path) === path)) return;
    await this.changeAccount(accountId, {
      spamFolder: follow(spamFolder),
      unwatched: unwatched.map(follow),
      neverLearn: neverLearn.map(follow),
    });
  }
}

/** A folder's path or id, after it or one of its parents has been renamed. */
export function renamed(path: string, before: string, after: string): string {
  return `${path}/`.startsWith(`${before}/`) ? after + path.slice(before.length) : path;
}
