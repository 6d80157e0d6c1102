import PostalMime from "postal-mime";

export const NAMES = {
  inbox: "Inbox",
  junk: "Junk Email",
  trash: "Deleted Items",
  sent: "Sent Items",
  archive: "Archive",
};

export const ROOT = "msgfolderroot";

/** By the names that Exchange distinguishes them with, which serve as their ids. */
const DISTINGUISHED_FOLDERS = {
  inbox: NAMES.inbox,
  junkemail: NAMES.junk,
  deleteditems: NAMES.trash,
  sentitems: NAMES.sent,
  archive: NAMES.archive,
  drafts: "Drafts",
  outbox: "Outbox",
};

/** One user's folders and items, with a journal of the changes to each for clients to sync from. */
export class Mailbox {
  folders = new Map([[ROOT, { id: ROOT, name: "Top of Information Store" }]]);
  items = new Map();
  folderJournal = [];
  itemJournal = [];
  #nextId = 1;

  constructor() {
    for (const [id, name] of Object.entries(DISTINGUISHED_FOLDERS)) this.createFolder(ROOT, name, id);
  }

  pathOf(folderId) {
    if (folderId === ROOT) return "";
    const { parentId, name } = this.folders.get(folderId);
    return parentId === ROOT ? name : `${this.pathOf(parentId)}/${name}`;
  }

  /** Gives the folder's id. */
  folderAt(path) {
    const id = [...this.folders.keys()].find((one) => this.pathOf(one).toLowerCase() === path.toLowerCase());
    if (!id) throw new Error(`There is no folder ${path}`);
    return id;
  }

  createFolder(parentId, name, id = `folder-${this.#nextId++}`) {
    this.folders.set(id, { id, parentId, name });
    this.folderJournal.push({ kind: "Create", id });
    return id;
  }

  changeFolder(id, changes) {
    Object.assign(this.folders.get(id), changes);
    this.folderJournal.push({ kind: "Update", id });
    return id;
  }

  deleteFolder(id) {
    for (const child of this.folders.values()) if (child.parentId === id) this.deleteFolder(child.id);
    for (const item of this.itemsIn(id)) this.delete(item);
    this.folders.delete(id);
    this.folderJournal.push({ kind: "Delete", id });
  }

  itemsIn(folderId) {
    return [...this.items.values()].filter((item) => item.folderId === folderId);
  }

  async add(folderId, raw, flags) {
    return this.copy({ raw, flags, mail: await PostalMime.parse(raw) }, folderId);
  }

  copy({ raw, mail, flags }, folderId) {
    const item = { id: `item-${this.#nextId++}`, folderId, raw, mail, flags: new Set(flags) };
    this.items.set(item.id, item);
    this.#record("Create", item);
    return item;
  }

  /** An item's id changes when it moves. */
  move(item, folderId) {
    this.delete(item);
    return this.copy(item, folderId);
  }

  delete(item) {
    this.items.delete(item.id);
    this.#record("Delete", item);
  }

  setFlags(item, { add = [], remove = [] }) {
    for (const flag of add) item.flags.add(flag);
    for (const flag of remove) item.flags.delete(flag);
    this.#record([...add, ...remove].every((flag) => flag === "\\Seen") ? "ReadFlagChange" : "Update", item);
  }

  #record(kind, { id, folderId }) {
    this.itemJournal.push({ kind, id, folderId });
  }
}
