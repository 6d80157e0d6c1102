import { wrap } from "comlink";
import { delay, random } from "es-toolkit";
import browser from "webextension-polyfill";
import { Attribution } from "./attribution.ts";
import { Events } from "./events.ts";
import { Folders } from "./folders.ts";
import { inTime } from "./in-time.ts";
import { currentOf, Messages } from "./messages.ts";
import { offerToStop } from "./newsletter-window.ts";
import type { Folder, Mailbox, Owner } from "./port.ts";
import { Reader } from "./reader.ts";
import type { Parser } from "./reading-worker.ts";
import { Settling } from "./settling.ts";
import { isUserAway, showInTab, touch, untilQuiet } from "./syncing.ts";
import { WAITS } from "./waits.ts";
import { Writer } from "./writer.ts";

/** Call as the page loads. `run` runs work that nobody waits for, and must not reject. */
export function openMailbox(
  worker: Worker,
  run: (work: () => Promise<unknown>) => Promise<unknown>,
): Mailbox {
  let owner: Owner;
  const attribution = new Attribution((message) => owner.isKnown(message));
  const folders = new Folders(() => owner);
  const messages = new Messages(folders, attribution);
  const parser = wrap<Parser>(worker);
  const reader = new Reader(parser, folders);
  const writer = new Writer(attribution);
  const settling = new Settling();
  const events = new Events({ attribution, folders, messages, reader, settling, writer }, run);
  events.addListeners();
  const tagsDefined = run(() => writer.defineTags());

  return {
    connect(connected) {
      owner = connected;
    },
    listen: (handle) => void tagsDefined.then(() => events.listen(handle)),

    accounts: () => folders.accounts(),
    ownAddresses: async () =>
      (await browser.identities.list()).flatMap(({ email }) => (email ? [email.toLowerCase()] : [])),
    async contacts() {
      const books = await browser.addressBooks.list(true);
      return parser.peopleIn(books.flatMap(({ contacts = [] }) => contacts.map(({ vCard }) => vCard)));
    },

    folders: (accountId) => folders.all(accountId),
    folder: (id) => folders.withId(id),
    inbox: (accountId) => folders.inbox(accountId),
    spamFolder: (accountId) => folders.spamFolder(accountId),
    async count({ id }) {
      const {
        totalMessageCount = 0,
        unreadMessageCount = 0,
        lastUsed,
      } = await browser.folders.getFolderInfo(id);
      return {
        total: totalMessageCount,
        unread: unreadMessageCount,
        lastUsed: lastUsed ? new Date(lastUsed).getTime() : undefined,
      };
    },
    sync: (wanted) => ifOnServer(wanted, showInTab),
    untilFilled: (wanted) => ifOnServer(wanted, untilQuiet),
    async checkQuietly(folder) {
      // Thunderbird checks all of an Exchange account's folders by itself.
      if ((await folders.typeOf(folder)) !== "imap" || !navigator.onLine) return false;
      if (await touch(folder)) await settling.untilChange(folder.id, 0, WAITS.syncQuiet);
      else if (await isUserAway()) await showInTab([folder]);
      else return false;
      return true;
    },
    untilSettled: ({ id }) => settling.untilSettled(id),
    giveWay: () => delay(random(WAITS.stagger.least, WAITS.stagger.most)),

    list: (folder, query) => messages.list(folder, query),
    get: async (id) => messages.describeOne(await browser.messages.get(id).catch(() => undefined)),
    refresh: async (message) => messages.describeOne(await currentOf(message)),
    read: (message) => reader.read(message),
    header: ({ id }, name) =>
      inTime(browser.messages.getFull(id, { decrypt: false })).then(
        ({ headers }) => headers?.[name]?.[0] ?? "",
        () => "",
      ),
    mark: (message, marks) => writer.mark(message, marks),
    async move(moved, destination, joinsUndo = false) {
      await writer.move(moved, destination, joinsUndo);
      if (joinsUndo && (await folders.typeOf(destination)) === "imap")
        settling.expect(destination.id, WAITS.standIns.earliest, WAITS.standIns.latest);
    },

    offerToStop,
  };
}

async function ifOnServer(
  folders: readonly Folder[],
  act: (onServer: Folder[]) => Promise<void>,
): Promise<void> {
  const onServer = folders.filter(({ isOnServer }) => isOnServer);
  if (onServer.length > 0 && navigator.onLine) await act(onServer);
}
