import { roleOf } from "../../../src/background/thunderbird/roles.ts";

const USUAL = { inbox: "/INBOX", junk: "/Junk", trash: "/Trash", sent: "/Sent", archives: "/Archive" };
const PATHS = {
  imap: USUAL,
  exchange: { ...USUAL, inbox: "/Inbox", junk: "/Junk Email", trash: "/Deleted Items" },
  gmail: {
    inbox: "/INBOX",
    junk: "/[Gmail]/Spam",
    trash: "/[Gmail]/Trash",
    sent: "/[Gmail]/Sent Mail",
    archives: "/[Gmail]/All Mail",
  },
  local: { ...USUAL, inbox: "/Inbox" },
};
export const ACCOUNT_TYPES = Object.keys(PATHS);

/** An account's folders. Each has the mail that is really in it, and the `listing` that Thunderbird last fetched. */
export class FakeAccount {
  folders = new Map();
  /** Each has the `paths` that it was put in. */
  items = new Set();

  constructor(id, type) {
    Object.assign(this, { id, type, name: id, isOnServer: type !== "local", paths: PATHS[type] });
    for (const [use, path] of Object.entries(this.paths)) this.addFolder(path, [use]);
  }

  addFolder(path, specialUse = []) {
    const folder = { account: this, path, specialUse, listing: [] };
    this.folders.set(path, folder);
    return folder;
  }

  /** By its role or its path. */
  folder(name) {
    return this.folders.get(this.paths[name] ?? name);
  }

  roleOf({ path, specialUse }) {
    const slash = path.lastIndexOf("/");
    const parent = this.folders.get(path.slice(0, slash));
    return roleOf({ path, name: path.slice(slash + 1), specialUse }, parent && this.roleOf(parent));
  }

  holds({ path }, item) {
    if (!this.items.has(item)) return false;
    if (this.type !== "gmail") return item.paths.has(path);
    const hiding = [this.paths.junk, this.paths.trash].find((one) => item.paths.has(one));
    return hiding ? hiding === path : item.paths.has(path) || path === this.paths.archives;
  }

  /** Gmail's All Mail counts only for mail that is nowhere else. */
  placesOf(item) {
    const paths = [...this.folders.values()]
      .filter((folder) => this.holds(folder, item))
      .map(({ path }) => path);
    return this.type === "gmail" && paths.length > 1
      ? paths.filter((path) => path !== this.paths.archives)
      : paths;
  }

  put(item, { path }) {
    this.items.add(item);
    if (this.type === "gmail" && path === this.paths.junk) item.paths.clear();
    if (this.type !== "gmail" || path !== this.paths.archives) item.paths.add(path);
  }

  take(item, { path }) {
    item.paths.delete(path);
    this.items.delete(item);
  }
}
