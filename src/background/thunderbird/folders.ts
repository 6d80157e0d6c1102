import { delay, noop, once } from "es-toolkit";
import browser from "webextension-polyfill";
import { t } from "../../i18n.ts";
import { type Account, accountIdOf, type Folder, type Owner } from "./port.ts";
import { roleOf } from "./roles.ts";
import { WAITS } from "./waits.ts";

export type RawFolder = messenger.folders.MailFolder & { id: string; name: string };
type RawAccount = messenger.accounts.MailAccount & { rootFolder: RawFolder };

/** Accounts and folders, remembered until an event says that one has changed. */
export class Folders {
  #accounts = once(listAccounts);
  readonly #usual = new Map<string, Promise<Folder | undefined>>();

  constructor(private readonly owner: () => Owner) {}

  forget(): void {
    this.#accounts = once(listAccounts);
    this.#usual.clear();
  }

  async accounts(): Promise<Account[]> {
    return (await this.#accounts()).map((account) => ({
      id: account.id,
      name: account.name,
      isOnServer: isOnServer(account),
    }));
  }

  async typeOf({ accountId }: Folder): Promise<string | undefined> {
    return (await this.#accounts()).find(({ id }) => id === accountId)?.type;
  }

  async all(accountId: string): Promise<Folder[]> {
    const listed = (await browser.folders.query({ accountId })) as RawFolder[];
    // A parent comes before its subfolders, and so is never asked for again.
    return Promise.all(listed.filter(({ isRoot }) => !isRoot).map((raw) => this.describe(raw)));
  }

  async describe(raw: RawFolder): Promise<Folder> {
    return this.#withChoice((await this.#remember(raw.id, raw)) ?? (await this.#convert(raw)));
  }

  async withId(id: string): Promise<Folder | undefined> {
    const folder = await this.#remember(id);
    return folder && this.#withChoice(folder);
  }

  async inbox(accountId: string): Promise<Folder> {
    const [raw] = await browser.folders.query({ accountId, specialUse: ["inbox"] });
    if (!raw) throw new Error(t("errorNoInbox"));
    return this.describe(raw as RawFolder);
  }

  async spamFolder(accountId: string): Promise<Folder> {
    // An add-on can neither see nor subscribe to an unsubscribed folder, and making one of that name does nothing.
    const folder =
      (await this.#findSpamFolder(accountId)) ??
      (await this.#createSpamFolder(accountId, "Junk")) ??
      (await this.#createSpamFolder(accountId, "Junk (Thresher)"));
    if (!folder) throw new Error(t("errorNoSpamFolder"));
    return folder;
  }

  async #findSpamFolder(accountId: string): Promise<Folder | undefined> {
    const path = this.owner().chosenSpamFolder(accountId);
    const chosen = path && (await this.withId(`${accountId}:/${path}`));
    if (chosen) return chosen;
    const [flagged] = await browser.folders.query({ accountId, specialUse: ["junk"], isVirtual: false });
    if (flagged) return this.describe(flagged as RawFolder);
    return (await this.all(accountId)).find(({ role }) => role === "junk");
  }

  /** The call never ends if the server puts the folder under the Inbox, so the folder itself is waited for. */
  async #createSpamFolder(accountId: string, name: string): Promise<Folder | undefined> {
    const { rootFolder } = (await browser.accounts.get(accountId, false)) as RawAccount;
    const creating = browser.folders.create(rootFolder.id, name).then(noop, console.warn);
    for (let waited = 0; waited < WAITS.createFolder; waited += WAITS.poll) {
      const pause = delay(WAITS.poll);
      await (waited === 0 ? Promise.race([creating, pause]) : pause);
      const made = await this.#findSpamFolder(accountId);
      if (made) return made;
    }
    return undefined;
  }

  #remember(id: string, raw?: RawFolder): Promise<Folder | undefined> {
    const known = this.#usual.get(id);
    if (known || id === "") return known ?? Promise.resolve(undefined);
    const fetched = raw ? Promise.resolve(raw) : (browser.folders.get(id, false) as Promise<RawFolder>);
    const folder = fetched.then(
      (found) => this.#convert(found),
      () => undefined,
    );
    this.#usual.set(id, folder);
    return folder;
  }

  async #convert(raw: RawFolder): Promise<Folder> {
    const { id, path, name, specialUse, accountId = "" } = raw;
    const isVirtual = raw.isVirtual ?? false;
    const parent =
      path.lastIndexOf("/") > 0 && !isVirtual
        ? await this.#remember(id.slice(0, id.lastIndexOf("/")))
        : undefined;
    const account = (await this.#accounts()).find((one) => one.id === accountIdOf(id));
    const role = account && !raw.isRoot ? roleOf(raw, parent?.usualRole) : "other";
    const showsSpam = isVirtual && (specialUse?.includes("junk") ?? false);
    return {
      id,
      accountId,
      path,
      name,
      role,
      usualRole: role,
      isOnServer: !!account && isOnServer(account),
      isVirtual,
      showsSpam,
    };
  }

  #withChoice(folder: Folder): Folder {
    const chosen = this.owner().chosenSpamFolder(folder.accountId);
    return chosen && `${folder.path}/`.startsWith(`${chosen}/`) ? { ...folder, role: "junk" } : folder;
  }
}

async function listAccounts(): Promise<RawAccount[]> {
  const accounts = (await browser.accounts.list(false)) as RawAccount[];
  return accounts.filter(({ type }) => !["nntp", "rss"].includes(type));
}

function isOnServer({ type }: RawAccount): boolean {
  return !["pop3", "none", "local"].includes(type);
}
