import { memoize } from "es-toolkit";
import browser from "webextension-polyfill";
import { inTime } from "./in-time.ts";
import { settingsOf } from "./settings.ts";

export type Folder = messenger.folders.MailFolder & { id: string; accountId: string; name: string };
export type Account = messenger.accounts.MailAccount & { rootFolder: Folder };
export type Role = "inbox" | "junk" | "trash" | "sent" | "archives" | "ordinary" | "other";

const SPECIAL_ROLES = ["junk", "trash", "inbox", "sent", "archives"] as const;
// A new Junk folder gets its special use only at the next start, unless the server announces it.
const JUNK_PATH = /^(?:\/inbox)?\/junk(?: \(thresher\))?$/i;
const CREATE_TIMEOUT_MS = 10_000;

/** What a folder is for, counting the one that the user chose for spam as Junk. */
export function roleOf(folder: Folder): Role {
  return folder.path === settingsOf(folder.accountId).spamFolder ? "junk" : ownRoleOf(folder);
}

export function isFiltered({ accountId, path }: Folder): boolean {
  const { enabled, unwatched } = settingsOf(accountId);
  return enabled && !unwatched.includes(path);
}

export function mayLearnFrom({ accountId, path }: Folder): boolean {
  const { enabled, neverLearn } = settingsOf(accountId);
  return enabled && !neverLearn.includes(path);
}

export function ownRoleOf(folder: Folder): Role {
  const uses = folder.specialUse ?? [];
  if (folder.isVirtual || folder.isRoot) return "other";
  if (uses.length > 0) return SPECIAL_ROLES.find((role) => uses.includes(role)) ?? "other";
  return JUNK_PATH.test(folder.path) ? "junk" : "ordinary";
}

/** News and feeds carry no spam to filter. */
export async function mailAccounts(): Promise<Account[]> {
  const accounts = (await browser.accounts.list(false)) as Account[];
  return accounts.filter(({ type }) => !["nntp", "rss"].includes(type));
}

export function isRemote({ type }: Account): boolean {
  return !["pop3", "none", "local"].includes(type);
}

export const isOnServer: (folder: Folder) => Promise<boolean> = memoize(
  async ({ accountId }: Folder) => isRemote((await browser.accounts.get(accountId, false)) as Account),
  { getCacheKey: ({ accountId }) => accountId },
);

export function accountIdOf(folderId: string): string {
  return folderId.slice(0, folderId.indexOf(":"));
}

export async function foldersOf(accountId: string): Promise<Folder[]> {
  return (await browser.folders.query({ accountId })) as Folder[];
}

export async function inboxOf(accountId: string): Promise<Folder | undefined> {
  return (await foldersOf(accountId)).find((folder) => roleOf(folder) === "inbox");
}

/** The account's Junk folder, made if it has none. */
export async function junkFolderOf(accountId: string): Promise<Folder> {
  const folders = await foldersOf(accountId);
  const existing =
    folders.find(({ path }) => path === settingsOf(accountId).spamFolder) ??
    folders.find(({ specialUse }) => specialUse?.includes("junk")) ??
    folders.find((folder) => roleOf(folder) === "junk");
  if (existing) return existing;
  const { rootFolder } = (await browser.accounts.get(accountId, false)) as Account;
  const create = (name: string): Promise<Folder> =>
    inTime(browser.folders.create(rootFolder.id, name), CREATE_TIMEOUT_MS) as Promise<Folder>;
  // An add-on can neither see nor subscribe to an unsubscribed folder, and making one of that name never ends.
  return create("Junk").catch(() => create("Junk (Thresher)"));
}

export async function countMessages(folder: Folder): Promise<number> {
  return (await browser.folders.getFolderInfo(folder.id)).totalMessageCount ?? 0;
}

/** The folder's name as the user knows it. */
export async function placeOf(folder: Folder): Promise<string> {
  // A unified folder has no account.
  const account = folder.accountId && (await browser.accounts.get(folder.accountId, false));
  return account ? `${account.name} › ${folder.name}` : folder.name;
}
