import { omit } from "es-toolkit";
import pLimit from "p-limit";
import type { AccountState } from "../storage/schema.ts";
import { getDatabase } from "./database.ts";
import { inboxOf, mailAccounts } from "./folders.ts";
import { KnownMail } from "./known-mail.ts";
import { changeSettings, settings } from "./settings.ts";

const oneAtATime = pLimit(1);

/** Undefined for news and feeds. The first call for an account notes what its Inbox already holds. */
export function accountStateOf(accountId: string): Promise<AccountState | undefined> {
  return oneAtATime(
    async () => (await (await getDatabase()).get("accounts", accountId)) ?? meetAccount(accountId),
  );
}

export async function isKnownAccount(accountId: string): Promise<boolean> {
  return (await (await getDatabase()).getKey("accounts", accountId)) !== undefined;
}

export function updateAccountState(accountId: string, change: Partial<AccountState>): Promise<void> {
  return oneAtATime(async () => {
    const db = await getDatabase();
    const state = await db.get("accounts", accountId);
    if (state) await db.put("accounts", { ...state, ...change }, accountId);
  });
}

/** Thunderbird may give a deleted account's id to a new one. */
export async function forgetAccount(accountId: string): Promise<void> {
  const db = await getDatabase();
  await changeSettings(() => ({ accounts: omit(settings().accounts, [accountId]) }));
  await db.delete("accounts", accountId);
  await db.delete("inboxes", IDBKeyRange.bound(`${accountId}:`, `${accountId};`));
}

async function meetAccount(accountId: string): Promise<AccountState | undefined> {
  const account = (await mailAccounts()).find(({ id }) => id === accountId);
  if (!account) return undefined;
  const since = Date.now();
  const inbox = await inboxOf(accountId);
  if (inbox) await KnownMail.of(inbox);
  const state = { since, synced: false, learned: false, emptyFolders: [] };
  await (await getDatabase()).put("accounts", state, accountId);
  return state;
}
