// All that the background knows of Thunderbird. `test/background/support` holds a fake of it.

import type { WayOut } from "../../classifier/senders/newsletter.ts";
import type { Excerpt, NamedAddress } from "../../mail/excerpt.ts";

export interface Account {
  id: string;
  name: string;
  /** Other devices can change its mail. */
  isOnServer: boolean;
}

/** `other` is a folder of drafts or the like, or one that only shows the mail of others. */
export type Role = "inbox" | "junk" | "trash" | "sent" | "archives" | "ordinary" | "other";

export interface Folder {
  /** The account's id, ":/", and the path. */
  id: string;
  /** "" for a unified folder. */
  accountId: string;
  path: string;
  name: string;
  role: Role;
  /** Its role if the user had not chosen where spam goes. */
  usualRole: Role;
  isOnServer: boolean;
  isVirtual: boolean;
  /** It is the unified view of every account's Spam. */
  showsSpam: boolean;
}

/** `rescued` and `spam` also tell Thresher on the user's other computers what was done here. */
export type Tag = "unsure" | "spam" | "rescued";

/** A message as it was when Thunderbird described it. */
export interface Message {
  /** Changes with every move and restart. */
  id: number;
  folder: Folder;
  /** Survives moves and restarts, but two messages can share it. */
  headerKey: number;
  headerMessageId: string;
  author: string;
  subject: string;
  recipients: string[];
  /** The time in its Date header, which is the sender's word. */
  date: number;
  size: number;
  isRead: boolean;
  /** It came lately, and the user has not yet looked at it. */
  isNew: boolean;
  isMarkedSpam: boolean;
  /** The built-in filter marked it, or in a Spam folder, moved it there. */
  hasBuiltInMark: boolean;
  tag: Tag | undefined;
}

/** The folder of a message that was opened from a file. */
export const NO_FOLDER: Folder = {
  id: "",
  accountId: "",
  path: "",
  name: "",
  role: "other",
  usualRole: "other",
  isOnServer: false,
  isVirtual: false,
  showsSpam: false,
};

export function accountIdOf(folderId: string): string {
  return folderId.split(":", 1)[0] as string;
}

export interface Content {
  excerpt: Excerpt;
  fingerprint: string;
}

/** The message is listed, and the read ended, but it gave no bytes. */
export class NoContent extends Error {}

/** Every condition must hold. Times are those of the Date header, and include both ends. */
export interface Query {
  from?: number;
  to?: number;
  isRead?: boolean;
  headerMessageId?: string;
  tags?: Tag[];
}

/** What is left out stays as it is. A message has at most one of Thresher's tags. */
export interface Marks {
  spam?: boolean;
  tag?: Tag | "none";
  read?: true;
}

export interface Move {
  before: Message;
  after: Message;
  /** Nobody is looking at the folder that it left, so it may be Thunderbird's Undo. */
  mayBeUndo: boolean;
}

/** What the user needs to block a sender of bulk mail, or to unsubscribe. */
export interface Newsletter {
  sender: string;
  /** These two tell from which of the user's addresses to unsubscribe. */
  accountId: string;
  recipients: string[];
  /** Only if the sender is confirmed. */
  wayOut: WayOut | undefined;
}

export type MailEvent =
  /** Thunderbird calls them new. It also does so for much that is not, and misses some that is. */
  | { type: "announced"; folder: Folder; messages: Message[] }
  /** Never for a mark that was made through the port. */
  | { type: "marked"; by: "user" | "built-in"; spam: boolean; messages: Message[] }
  /** In this Thunderbird, by anyone. Many moves are told only as `removed` and `changed`. */
  | { type: "moved"; moves: Move[] }
  | { type: "copied"; messages: Message[] }
  | { type: "removed"; messages: Message[] }
  /** Its mail has changed, and any event that says how has come. With `hasLostMail`, some has left that none names. */
  | { type: "changed"; folder: Folder; hasLostMail: boolean }
  | { type: "renamed"; before: Pick<Folder, "id" | "path" | "accountId">; after: Folder }
  | { type: "foldersAdded" }
  | { type: "contactsChanged" }
  | { type: "accountRemoved"; accountId: string };

/** What the mailbox must know of the background. */
export interface Owner {
  /** The path of the folder that the user chose for spam, or "". */
  chosenSpamFolder(accountId: string): string;
  /** Whether Thresher has dealt with the message, which is a clue to who marked it. */
  isKnown(message: Message): Promise<boolean>;
}

export interface Mailbox {
  /** Comes before any other call. */
  connect(owner: Owner): void;
  /** The next event comes once the last has been handled. */
  listen(handle: (event: MailEvent) => Promise<void>): void;

  /** Without news and feeds, which carry no spam to filter. */
  accounts(): Promise<Account[]>;
  ownAddresses(): Promise<string[]>;
  /** From the address books on this computer. */
  contacts(): Promise<NamedAddress[]>;

  folders(accountId: string): Promise<Folder[]>;
  /** Undefined if there is none. */
  folder(id: string): Promise<Folder | undefined>;
  /** Throws if the account has none. */
  inbox(accountId: string): Promise<Folder>;
  /** Where the account's spam goes. It is made if there is none. */
  spamFolder(accountId: string): Promise<Folder>;
  /** `total` can include messages that are not listed. */
  count(folder: Folder): Promise<{ total: number; unread: number; lastUsed: number | undefined }>;
  /** Has folders fetched from their server. The user may see a tab, so it is for when they expect Thresher at work. */
  sync(folders: readonly Folder[]): Promise<void>;
  /** Ends when folders that are being fetched have stopped growing. */
  untilFilled(folders: readonly Folder[]): Promise<void>;
  /** Has a Spam folder brought up to date, if that can be done without disturbing the user. Says whether it could. */
  checkQuietly(spamFolder: Folder): Promise<boolean>;
  /** Ends when the mail that the user has just moved or marked there can be found, read and changed. */
  untilSettled(folder: Folder): Promise<void>;
  /** Gives Thresher on another computer the chance to junk the same new mail first. */
  giveWay(): Promise<void>;

  list(folder: Folder, query?: Query): AsyncIterable<Message[]>;
  get(id: number): Promise<Message | undefined>;
  /** The message as it is now, or undefined if it has left its folder. */
  refresh(message: Pick<Message, "id" | "headerKey">): Promise<Message | undefined>;
  /** Undefined if the message has left its folder. Throws if it is there but cannot be read. */
  read(message: Message): Promise<Content | undefined>;
  /** The whole of its topmost header of that name, in lower case. "" if there is none, or it cannot be read. */
  header(message: Message, name: string): Promise<string>;
  /** Does nothing to a message that has left its folder. */
  mark(message: Message, marks: Marks): Promise<void>;
  /** Moves mail of one folder with its marks, passing over what has left it. Ctrl+Z takes back one that `joinsUndo`. */
  move(messages: readonly Message[], destination: Folder, joinsUndo?: boolean): Promise<void>;

  /** Shows the user the offer, and does not wait for their choice. */
  offerToStop(newsletter: Newsletter): Promise<void>;
}

/** A folder with more messages is quicker to search several times than to list whole, and either stalls the window. */
export const LARGE_FOLDER = 1500;
