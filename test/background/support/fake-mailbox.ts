import { chunk } from "es-toolkit";
import { NoContent } from "../../../src/background/thunderbird/port.ts";

/** The `Mailbox` port on a `FakeWorld`. */
export class FakeMailbox {
  constructor(world) {
    this.world = world;
  }

  connect({ chosenSpamFolder }) {
    this.world.chosenSpamFolder = chosenSpamFolder;
  }

  async accounts() {
    return this.world.accounts.map(({ id, name, isOnServer }) => ({ id, name, isOnServer }));
  }

  async ownAddresses() {
    return ["ann@home.example"];
  }

  async contacts() {
    return this.world.contacts;
  }

  async folders(accountId) {
    const { folders } = this.world.accounts.find(({ id }) => id === accountId);
    return [...folders.values()].map((folder) => this.world.describeFolder(folder));
  }

  async folder(id) {
    const folder = id === "" ? undefined : this.world.folder(id);
    return folder && this.world.describeFolder(folder);
  }

  inbox(accountId) {
    return this.folder(`${accountId}:inbox`);
  }

  spamFolder(accountId) {
    return this.folder(`${accountId}:${this.world.chosenSpamFolder(accountId) || "junk"}`);
  }

  async count({ id }) {
    const { listing } = this.world.folder(id);
    return {
      total: listing.length,
      unread: listing.filter(({ item }) => !item.isRead).length,
      lastUsed: undefined,
    };
  }

  async untilFilled() {}

  async sync(folders) {
    this.world.tabsShown += folders.length;
    this.world.sync(...folders.map(({ id }) => id));
  }

  async checkQuietly({ id }) {
    const folder = this.world.folder(id);
    const canCheck = ["imap", "gmail"].includes(folder.account.type) && folder.listing.length > 0;
    if (canCheck) this.world.syncFolder(folder);
    return canCheck;
  }

  /** The rest of a gesture's events come in that time. */
  async untilSettled() {
    await this.world.handling;
  }

  async giveWay() {
    this.world.timesGivenWay = (this.world.timesGivenWay ?? 0) + 1;
  }

  async *list({ id }, { from = -Infinity, to = Infinity, isRead, headerMessageId, tags } = {}) {
    const fits = (message) =>
      message.date >= from &&
      message.date <= to &&
      (isRead ?? message.isRead) === message.isRead &&
      (headerMessageId ?? message.headerMessageId) === message.headerMessageId &&
      (tags?.includes(message.tag) ?? true);
    yield* chunk(
      this.world
        .folder(id)
        .listing.map((entry) => this.world.describe(entry))
        .filter(fits),
      50,
    );
  }

  async get(id) {
    const entry = this.#entryOf({ id });
    return entry && this.world.describe(entry);
  }

  refresh({ id }) {
    return this.get(id);
  }

  async read(message) {
    const item = this.#entryOf(message)?.item;
    await item?.download;
    if (item?.hasNoContent) throw new NoContent("No content");
    if (item?.isOutOfReach) throw new Error("The server did not answer");
    if (item) item.reads = (item.reads ?? 0) + 1;
    return item?.content;
  }

  async header(message, name) {
    const head = this.#entryOf(message)?.item.raw.split("\r\n\r\n")[0] ?? "";
    return new RegExp(`^${name}: (.*)`, "im").exec(head)?.[1] ?? "";
  }

  async offerToStop(newsletter) {
    this.world.newsletters.push(newsletter);
  }

  async mark(message, { spam, tag, read }) {
    const entry = this.#entryOf(message);
    if (!entry) return;
    const { item, folder } = entry;
    item.isMarkedSpam = spam ?? item.isMarkedSpam;
    item.isRead ||= read === true;
    if (tag) item.tag = tag === "none" || (tag === "rescued" && !folder.account.isOnServer) ? undefined : tag;
  }

  async move(messages, { id }, joinsUndo) {
    const destination = this.world.folder(id);
    if (destination.isFull) throw new Error("The folder is full");
    const entries = messages.map((message) => this.#entryOf(message));
    // A server passes over mail that another device has moved since it was listed.
    const present = entries.filter((entry) => entry?.folder.account.holds(entry.folder, entry.item));
    if (present.length > 0) this.world.moveEntries(present, destination, { joinsUndo });
  }

  #entryOf({ id }) {
    for (const { folders } of this.world.accounts) {
      for (const { listing } of folders.values()) {
        const entry = listing.find((one) => one.id === id);
        if (entry) return entry;
      }
    }
  }
}
