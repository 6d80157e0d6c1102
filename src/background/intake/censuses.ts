import type { Context } from "../core/context.ts";
import { renamed } from "../core/preferences.ts";
import { accountIdOf, type Folder, type Message } from "../thunderbird/port.ts";
import { Census, isKnownWhole } from "./census.ts";

/** The census of each folder, opened once. */
export class Censuses {
  readonly #open = new Map<string, Promise<Census>>();

  constructor(private readonly context: Context) {}

  of(folder: Folder): Promise<Census> {
    // A folder's role can change, as when the user chooses it for spam.
    const key = `${folder.role} ${folder.id}`;
    const census = this.#open.get(key) ?? Census.open(this.context, folder);
    this.#open.set(key, census);
    census.catch(() => this.#open.delete(key));
    return census;
  }

  /** Every Inbox and Spam folder that Thresher has seen. */
  async folders(): Promise<Folder[]> {
    const { store, mailbox } = this.context;
    const folders = await Promise.all((await store.folders.keys()).map((id) => mailbox.folder(id)));
    return folders.filter((folder) => folder !== undefined).filter(isKnownWhole);
  }

  /** Those on the other side of the line between Spam and the rest, in every account. */
  async across({ role }: Pick<Folder, "role">): Promise<Census[]> {
    const others = (await this.folders()).filter((folder) => (folder.role === "junk") !== (role === "junk"));
    return Promise.all(others.map((folder) => this.of(folder)));
  }

  async followRename(oldId: string, newId: string): Promise<void> {
    const { folders } = this.context.store;
    for (const id of await folders.keys()) {
      const state = renamed(id, oldId, newId) === id ? undefined : await folders.get(id);
      if (state) await folders.write([[renamed(id, oldId, newId), state]], [id]);
    }
    this.#open.clear();
  }

  async forgetAccount(accountId: string): Promise<void> {
    const { folders } = this.context.store;
    await folders.delete((await folders.keys()).filter((id) => accountIdOf(id) === accountId));
    this.#open.clear();
  }
}

/** The folder among these that held a message with its header key. */
export function heldBy(censuses: readonly Census[], message: Message): Folder | undefined {
  return censuses.find((census) => census.hasHeld(message))?.folder;
}
