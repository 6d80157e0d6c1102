import PostalMime from "postal-mime";

export const NAMES = {
  inbox: "INBOX",
  junk: "[Gmail]/Spam",
  trash: "[Gmail]/Trash",
  sent: "[Gmail]/Sent Mail",
  archive: "[Gmail]/All Mail",
};

const ALL_MAIL = NAMES.archive;

/** A message with one of these labels shows in that folder alone. */
const HIDING = [NAMES.junk, NAMES.trash];

const SYSTEM_FOLDERS = {
  [NAMES.inbox]: "",
  "[Gmail]": "\\Noselect",
  [ALL_MAIL]: "\\All",
  "[Gmail]/Drafts": "\\Drafts",
  "[Gmail]/Important": "\\Important",
  [NAMES.sent]: "\\Sent",
  [NAMES.junk]: "\\Junk",
  [NAMES.trash]: "\\Trash",
};

/** One user's mail: messages with labels and one set of flags, and the folders that show them. */
export class Mailbox {
  messages = new Set();
  folders = new Map();
  #nextId = 1000;

  constructor() {
    for (const [name, attribute] of Object.entries(SYSTEM_FOLDERS)) this.createFolder(name, attribute);
  }

  createFolder(name, attribute = "") {
    if (!this.folders.has(name)) this.folders.set(name, { attribute, nextUid: 1, uids: new Map() });
  }

  folder(name) {
    if (!this.folders.has(name)) throw new Error(`[NONEXISTENT] Unknown folder ${name}`);
    return this.folders.get(name);
  }

  renameFolder(from, to) {
    for (const [name, folder] of [...this.folders]) {
      if (name !== from && !name.startsWith(`${from}/`)) continue;
      const renamed = to + name.slice(from.length);
      this.folders.delete(name);
      this.folders.set(renamed, folder);
      for (const { labels } of this.messages) if (labels.delete(name)) labels.add(renamed);
    }
  }

  deleteFolder(name) {
    this.folders.delete(name);
    for (const { labels } of this.messages) labels.delete(name);
  }

  /** Gives the message's UID in that folder. */
  async add(folder, raw, flags) {
    const { subject, messageId } = await PostalMime.parse(raw);
    const message = { id: this.#nextId++, raw, subject, messageId, labels: new Set(), flags: new Set(flags) };
    this.messages.add(message);
    return this.copy(message, folder);
  }

  /** Gives the message's UID in the destination. */
  copy(message, destination) {
    const { uids } = this.folder(destination);
    for (const label of HIDING) message.labels.delete(label);
    if (HIDING.includes(destination)) message.labels.delete(NAMES.inbox);
    if (destination !== ALL_MAIL) message.labels.add(destination);
    this.#show(message);
    return uids.get(message);
  }

  /** A message moved out of All Mail comes back to it under a new UID. */
  move(message, source, destination) {
    message.labels.delete(source);
    this.folder(source).uids.delete(message);
    return this.copy(message, destination);
  }

  /** Only Spam and Trash delete for good. Elsewhere the message just loses a label. */
  expunge(message, folder) {
    if (HIDING.includes(folder)) this.messages.delete(message);
    message.labels.delete(folder);
    this.#show(message);
  }

  foldersOf(message) {
    if (!this.messages.has(message)) return [];
    const hiding = HIDING.find((label) => message.labels.has(label));
    return hiding ? [hiding] : [...message.labels, ALL_MAIL];
  }

  #show(message) {
    const showing = this.foldersOf(message);
    for (const [name, folder] of this.folders) {
      if (!showing.includes(name)) folder.uids.delete(message);
      else if (!folder.uids.has(message)) folder.uids.set(message, folder.nextUid++);
    }
  }
}
