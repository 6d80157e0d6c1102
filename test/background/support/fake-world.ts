// Servers, Thunderbird and the user, with the events and the silences that the contract suite shows to be real.

import { hashText } from "../../../src/classifier/hash.ts";
import { readExcerpt } from "../../../src/mail/read.ts";
import { fingerprint, splitSource } from "../../../src/mail/source.ts";
import { FakeAccount } from "./fake-account.ts";

/** Mail is named by the samples of `sample-mail.ts`, and a folder by its role or its path, with "id:" before it outside the first account. */
export class FakeWorld {
  accounts = [];
  events = [];
  contacts = [];
  /** How many folders have been synced in a way that the user can see. */
  tabsShown = 0;
  /** Those that the user was offered to stop. */
  newsletters = [];
  onEvent = () => {};
  chosenSpamFolder = () => "";
  #items = new Map();
  #nextId = 1;
  #lastDrag;

  constructor(type) {
    this.type = type;
    this.addAccount(type);
  }

  addAccount(type) {
    const account = new FakeAccount(`account${this.accounts.length + 1}`, type);
    this.accounts.push(account);
    this.emit({ type: "foldersAdded" });
    return account;
  }

  folder(name) {
    const [, accountId, rest] = /^(?:(account\d+):(?:\/(?=\/))?)?(.*)$/.exec(name);
    return (accountId ? this.accounts.find(({ id }) => id === accountId) : this.accounts[0])?.folder(rest);
  }

  createFolder(name) {
    const [, accountId = "account1", path] = /^(?:(account\d+):)?(.*)$/.exec(name);
    this.accounts.find(({ id }) => id === accountId).addFolder(path);
    this.emit({ type: "foldersAdded" });
  }

  renameFolder(oldPath, newPath) {
    const { account } = this.folder(oldPath);
    const before = this.describeFolder(this.folder(oldPath));
    const follow = (path) =>
      `${path}/`.startsWith(`${oldPath}/`) ? newPath + path.slice(oldPath.length) : path;
    for (const folder of account.folders.values()) folder.path = follow(folder.path);
    account.folders = new Map([...account.folders.values()].map((folder) => [folder.path, folder]));
    for (const item of account.items) item.paths = new Set([...item.paths].map(follow));
    this.emit({ type: "renamed", before, after: this.describeFolder(this.folder(newPath)) });
  }

  itemOf(sample) {
    return this.#items.get(sample);
  }

  /** The paths of the folders that really hold it. */
  placesOf(sample) {
    return this.accounts.flatMap((account) => account.placesOf(this.itemOf(sample)));
  }

  /** Puts mail on the server, where Thunderbird finds it at the next `sync`. */
  async deliver(name, samples, { isRead = false } = {}) {
    const folder = this.folder(name);
    for (const sample of samples) {
      const item = this.itemOf(sample) ?? {
        ...(await parse(sample)),
        isRead,
        isMarkedSpam: false,
        paths: new Set(),
      };
      this.#items.set(sample, item);
      folder.account.put(item, folder);
    }
    if (!folder.account.isOnServer) this.sync(name);
  }

  sync(...names) {
    for (const name of names) this.syncFolder(this.folder(name));
  }

  syncFolder(folder) {
    const { account, listing } = folder;
    const gone = listing.filter(({ item }) => !account.holds(folder, item));
    const listed = new Set(listing.map(({ item }) => item));
    const come = [...account.items].filter((item) => account.holds(folder, item) && !listed.has(item));
    if (gone.length + come.length === 0) return;
    folder.hasLostMail = gone.length > 0 && account.type === "exchange";
    if (gone.length > 0 && account.type !== "exchange")
      this.emit({ type: "removed", messages: gone.map((entry) => this.describe(entry)) });
    folder.listing = listing.filter((entry) => !gone.includes(entry));
    const unread = come.map((item) => this.#list(folder, item, !item.isRead)).filter(({ isNew }) => isNew);
    if (unread.length > 0)
      this.emit({
        type: "announced",
        folder: this.describeFolder(folder),
        messages: unread.map((entry) => this.describe(entry)),
      });
    this.#changed(folder);
  }

  /** Repair Folder, or a new UIDVALIDITY: the listing is emptied, and the next `sync` fills it as if with new mail. */
  forgetListing(name) {
    this.folder(name).listing = [];
    this.#changed(this.folder(name));
  }

  moveOnPhone(samples, from, to) {
    for (const sample of samples) this.#moveItem(this.itemOf(sample), this.folder(from), this.folder(to));
  }

  drag(samples, from, to) {
    const entries = this.#entriesOf(samples, from);
    const [source, destination] = [this.folder(from), this.folder(to)];
    const isSilent =
      source.account.isOnServer && source.account !== destination.account && samples.length > 1;
    this.moveEntries(entries, destination, { isSilent, joinsUndo: true });
  }

  copy(samples, from, to) {
    const destination = this.folder(to);
    const copies = this.#entriesOf(samples, from).map(({ item }) => {
      destination.account.put(item, destination);
      return this.describe(this.#list(destination, item, false));
    });
    this.emit({ type: "copied", messages: copies });
    this.#changed(destination);
  }

  /** Empty Spam, or a provider's purge. */
  erase(samples, from) {
    for (const sample of samples) this.folder(from).account.items.delete(this.itemOf(sample));
  }

  /** Ctrl+Z after a drag, or a move that joins Undo. */
  undo() {
    const { samples, from, to } = this.#lastDrag;
    if (["imap", "gmail"].includes(this.folder(from).account.type)) this.moveOnPhone(samples, to, from);
    else this.moveEntries(this.#entriesOf(samples, to), this.folder(from), { mayBeUndo: true });
  }

  /** Thunderbird's own Spam and Not Spam buttons. */
  click(label, samples, from) {
    const spam = label === "spam";
    const { account } = this.folder(from);
    const entries = this.#entriesOf(samples, from);
    const changing = entries.filter(({ item }) => item.isMarkedSpam !== spam);
    for (const entry of entries) {
      Object.assign(entry.item, { isMarkedSpam: spam, isRead: spam });
      Object.assign(entry, { isNew: false, hasBuiltInMark: false });
    }
    if (changing.length > 0)
      this.emit({
        type: "marked",
        by: "user",
        spam,
        messages: changing.map((entry) => this.describe(entry)),
      });
    const isInJunk = account.roleOf(this.folder(from)) === "junk";
    if (spam === isInJunk || (spam && account.type !== "exchange")) return;
    this.moveEntries(entries, account.folder(spam ? "junk" : "inbox"), {
      isSilent: account.type === "exchange",
      isNew: !spam,
    });
  }

  /** What the built-in filter does to new mail that it takes for spam. */
  markAsBuiltIn(samples, from, moves) {
    const entries = this.#entriesOf(samples, from);
    for (const entry of entries) Object.assign(entry, { hasBuiltInMark: true }).item.isMarkedSpam = true;
    this.emit({
      type: "marked",
      by: "built-in",
      spam: true,
      messages: entries.map((entry) => this.describe(entry)),
    });
    if (moves)
      this.moveEntries(entries, this.folder(from).account.folder("junk"), {
        isNew: true,
        hasBuiltInMark: true,
      });
  }

  moveEntries(
    entries,
    destination,
    { isSilent = false, mayBeUndo = false, isNew = false, hasBuiltInMark = false, joinsUndo = false } = {},
  ) {
    const source = entries[0].folder;
    if (joinsUndo) {
      const samples = [...this.#items].flatMap(([sample, item]) =>
        entries.some((entry) => entry.item === item) ? [sample] : [],
      );
      this.#lastDrag = {
        samples,
        from: this.describeFolder(source).id,
        to: this.describeFolder(destination).id,
      };
    }
    const moves = entries.map((entry) => {
      const before = this.describe(entry);
      this.#moveItem(entry.item, source, destination);
      source.listing = source.listing.filter((other) => other !== entry);
      const after =
        destination.listing.find(({ item }) => item === entry.item) ??
        this.#list(destination, entry.item, isNew);
      return { before, after: this.describe(Object.assign(after, { hasBuiltInMark })), mayBeUndo };
    });
    if (!isSilent) this.emit({ type: "moved", moves });
    source.hasLostMail = isSilent && source.account.type === "exchange";
    this.#changed(source);
    this.#changed(destination);
  }

  describeFolder(folder) {
    const { account, path } = folder;
    const usualRole = account.roleOf(folder);
    return {
      id: `${account.id}:/${path}`,
      accountId: account.id,
      path,
      name: path.split("/").at(-1),
      role: this.chosenSpamFolder(account.id) === path ? "junk" : usualRole,
      usualRole,
      isOnServer: account.isOnServer,
      isVirtual: false,
      showsSpam: false,
    };
  }

  describe({ id, folder, isNew, hasBuiltInMark = false, item: { header, isRead, isMarkedSpam, tag } }) {
    return {
      ...header,
      id,
      folder: this.describeFolder(folder),
      isRead,
      isNew,
      isMarkedSpam,
      hasBuiltInMark,
      tag,
    };
  }

  emit(event) {
    this.events.push(event);
    this.onEvent();
  }

  #changed(folder) {
    this.emit({
      type: "changed",
      folder: this.describeFolder(folder),
      hasLostMail: folder.hasLostMail ?? false,
    });
    folder.hasLostMail = false;
  }

  #list(folder, item, isNew) {
    const entry = { id: this.#nextId++, folder, item, isNew };
    folder.listing.push(entry);
    return entry;
  }

  #moveItem(item, source, destination) {
    source.account.take(item, source);
    destination.account.put(item, destination);
  }

  #entriesOf(samples, name) {
    return samples.map((sample) => {
      const entry = this.folder(name).listing.find(({ item }) => item === this.itemOf(sample));
      if (!entry) throw new Error(`${name} does not list ${sample.subject}`);
      return entry;
    });
  }
}

async function parse({ raw }) {
  const source = splitSource(Buffer.from(raw).toString("latin1"));
  const content = { excerpt: await readExcerpt(source), fingerprint: await fingerprint(source) };
  const field = (name) => content.excerpt.headers.find(([other]) => other === name)?.[1] ?? "";
  const [headerMessageId, author, subject] = [
    field("Message-ID").slice(1, -1),
    field("From"),
    field("Subject"),
  ];
  const headerKey = hashText(`${headerMessageId}\n${author}\n${subject}`);
  const date = Date.parse(field("Date"));
  return {
    raw,
    content,
    header: {
      headerKey,
      headerMessageId,
      author,
      subject,
      recipients: [field("To")],
      date,
      size: raw.length,
    },
  };
}
