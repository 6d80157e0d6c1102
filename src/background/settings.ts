import { once } from "es-toolkit";
import pLimit from "p-limit";
import { getState } from "../storage/database.ts";
import type { AccountSettings, Settings } from "../storage/schema.ts";
import { DEFAULT_ACCOUNT_SETTINGS, DEFAULT_SETTINGS } from "../storage/settings.ts";
import { getDatabase } from "./database.ts";

const oneAtATime = pLimit(1);
let current = DEFAULT_SETTINGS;

/** Every job waits for this, so the settings can be read anywhere without waiting. */
export const loadSettings: () => Promise<void> = once(async () => {
  current = { ...DEFAULT_SETTINGS, ...(await getState(await getDatabase(), "settings")) };
});

export function settings(): Settings {
  return current;
}

export function settingsOf(accountId: string): AccountSettings {
  return current.accounts[accountId] ?? DEFAULT_ACCOUNT_SETTINGS;
}

export function changeSettings(change: Partial<Settings> | (() => Partial<Settings>)): Promise<void> {
  return oneAtATime(async () => {
    const changed = {
      ...current,
      changedAt: Date.now(),
      ...(typeof change === "function" ? change() : change),
    };
    await (await getDatabase()).put("state", changed, "settings");
    current = changed;
  });
}

export function changeAccount(accountId: string, change: Partial<AccountSettings>): Promise<void> {
  return changeSettings(() => ({
    accounts: { ...current.accounts, [accountId]: { ...settingsOf(accountId), ...change } },
  }));
}
