import { delay, partition } from "es-toolkit";
import browser from "webextension-polyfill";
import type { Actor, Attribution } from "./attribution.ts";
import type { Folders, RawFolder } from "./folders.ts";
import { allOf, currentOf, type MessageList, type Messages, type RawMessage } from "./messages.ts";
import type { MailEvent, Message, Move } from "./port.ts";
import type { Reader } from "./reader.ts";
import type { Settling } from "./settling.ts";
import { WAITS } from "./waits.ts";
import type { Writer } from "./writer.ts";

/** Listing a larger folder in vain stalls the window. */
const LARGE_FOLDER = 1500;

interface Parts {
  attribution: Attribution;
  folders: Folders;
  messages: Messages;
  reader: Reader;
  settling: Settling;
  writer: Writer;
}

interface Mark {
  message: Message;
  spam: boolean;
  by: Actor;
}

/** Turns Thunderbird's events into the port's, in the order in which they came. */
export class Events {
  readonly #handler = Promise.withResolvers<(event: MailEvent) => Promise<void>>();
  #last: Promise<unknown> = this.#handler.promise;
  /** The marks of the gesture that is coming in, which Thunderbird tells of one message at a time. */
  #marks: Promise<Mark>[] | undefined;
  readonly #changing = new Set<string>();
  /** Exchange tells of departures with blank headers, even where a move's event follows. */
  readonly #unnamed = new Map<string, number>();

  constructor(
    private readonly parts: Parts,
    private readonly run: (work: () => Promise<unknown>) => Promise<unknown>,
  ) {}

  listen(handle: (event: MailEvent) => Promise<void>): void {
    this.#handler.resolve(handle);
  }

  /** Call as the page loads: only then does Thunderbird wake it for these events. */
  addListeners(): void {
    const { attribution, folders, messages, settling } = this.parts;
    browser.messages.onNewMailReceived.addListener((folder, list) => {
      attribution.noteArrival((folder as RawFolder).id);
      this.#queue(async () => [
        {
          type: "announced",
          folder: await folders.describe(folder as RawFolder),
          messages: await messages.describe(await allOf(list)),
        },
      ]);
    });
    browser.messages.onUpdated.addListener((message, { junk, read }) => {
      if (read) attribution.noteSequel(message.id);
      if (junk !== undefined) this.#onMarked(message, junk);
    });
    browser.messages.onMoved.addListener((before, after) =>
      this.#queue(() => this.#onMoved(before, after, false)),
    );
    browser.messages.onCopied.addListener((before, after) =>
      this.#queue(() => this.#onMoved(before, after, true)),
    );
    browser.messages.onDeleted.addListener((list) => this.#onDeleted(list));
    browser.folders.onFolderInfoChanged.addListener((folder, { totalMessageCount }) => {
      if (totalMessageCount === undefined || folder.isVirtual) return;
      settling.noteChange((folder as RawFolder).id);
      this.#onChanged(folder as RawFolder, totalMessageCount);
    });

    const onLayout = (events: () => Promise<MailEvent[]>): void => {
      folders.forget();
      this.#queue(events);
    };
    const onAdded = (): void => onLayout(async () => [{ type: "foldersAdded" }]);
    const onRenamed = (before: messenger.folders.MailFolder, after: messenger.folders.MailFolder): void =>
      onLayout(async () => {
        const { id, path, accountId = "" } = before as RawFolder;
        return [
          {
            type: "renamed",
            before: { id, path, accountId },
            after: await folders.describe(after as RawFolder),
          },
        ];
      });
    const { contacts, onDeleted } = browser.addressBooks;
    for (const event of [
      contacts.onCreated,
      contacts.onUpdated,
      contacts.onDeleted,
      onDeleted,
      browser.identities.onCreated,
      browser.identities.onUpdated,
    ])
      event.addListener(() => this.#queue(async () => [{ type: "contactsChanged" }]));
    browser.accounts.onCreated.addListener(onAdded);
    browser.folders.onCreated.addListener(onAdded);
    browser.folders.onUpdated.addListener(onAdded);
    browser.folders.onRenamed.addListener(onRenamed);
    browser.folders.onMoved.addListener(onRenamed);
    browser.folders.onDeleted.addListener(() => folders.forget());
    browser.accounts.onUpdated.addListener(() => folders.forget());
    browser.accounts.onDeleted.addListener((accountId) =>
      onLayout(async () => [{ type: "accountRemoved", accountId }]),
    );
  }

  #queue(convert: () => Promise<MailEvent[]>): void {
    const previous = this.#last;
    this.#marks = undefined;
    this.#last = this.run(async () => {
      await previous;
      const handle = await this.#handler.promise;
      for (const event of await convert()) await handle(event);
    });
  }

  #onDeleted(list: MessageList): void {
    const { attribution, messages } = this.parts;
    const gathering = allOf(list).then((raws) => {
      for (const { id } of raws) attribution.noteSequel(id);
      return raws;
    });
    this.#queue(async () => {
      const [named, blank] = partition(await gathering, ({ headerMessageId }) => headerMessageId !== "");
      for (const { folder } of blank) this.#countUnnamed((folder as RawFolder).id, 1);
      return [{ type: "removed", messages: await messages.describe(named) }];
    });
  }

  #countUnnamed(folderId: string, more: number): void {
    this.#unnamed.set(folderId, Math.max(0, (this.#unnamed.get(folderId) ?? 0) + more));
  }

  #onChanged(raw: RawFolder, count: number): void {
    if (this.#changing.has(raw.id)) return;
    this.#changing.add(raw.id);
    void this.run(async () => {
      await delay(WAITS.countLeads[count > LARGE_FOLDER ? "large" : "small"]);
      this.#changing.delete(raw.id);
      this.#queue(async () => {
        const hasLostMail = (this.#unnamed.get(raw.id) ?? 0) > 0;
        this.#unnamed.delete(raw.id);
        return [{ type: "changed", folder: await this.parts.folders.describe(raw), hasLostMail }];
      });
    });
  }

  #onMarked(raw: RawMessage, spam: boolean): void {
    if (!this.#marks) {
      const marks: Promise<Mark>[] = [];
      this.#queue(async () => {
        for (let seen = 0; seen < marks.length; await delay(WAITS.sameGesture)) seen = marks.length;
        if (this.#marks === marks) this.#marks = undefined;
        return gesturesAmong(await Promise.all(marks));
      });
      this.#marks = marks;
    }
    this.#marks.push(this.#attribute(raw, spam));
  }

  async #attribute(raw: RawMessage, spam: boolean): Promise<Mark> {
    const { attribution, folders, messages, settling } = this.parts;
    await this.#handler.promise;
    const message = (await messages.describeOne(raw)) as Message;
    // Exchange's buttons have the server move the message.
    const isExchange = (await folders.typeOf(message.folder)) === "ews";
    const patience = WAITS.markFollowed[isExchange ? "exchange" : "usual"];
    const by = await attribution.whoMarked(message, spam, patience);
    if (by === "user") settling.expect(message.folder.id, WAITS.afterGesture);
    // The page must remember its marks for as long as it may go on to move the mail.
    if (by === "built-in") void this.run(() => delay(WAITS.builtInAtWork));
    return { message: { ...message, hasBuiltInMark: by === "built-in" }, spam, by };
  }

  async #onMoved(originals: MessageList, arrivals: MessageList, isCopy: boolean): Promise<MailEvent[]> {
    const { attribution, folders, messages, reader, settling, writer } = this.parts;
    const [sources, raws] = await Promise.all([
      allOf(originals).then((all) => messages.describe(all)),
      allOf(arrivals),
    ]);
    const [source, destination] = [sources[0]?.folder, (await messages.describeOne(raws[0]))?.folder];
    if (!source || !destination) return [];
    // Where mail is marked as deleted rather than moved, a move is told as a copy whose original is gone.
    const isKept = isCopy && (source.id === "" || (await currentOf(sources[0] as Message)));
    if (isKept) return [{ type: "copied", messages: await messages.describe(raws) }];

    this.#countUnnamed(source.id, -sources.length);
    for (const before of sources) {
      attribution.noteMove(before, destination.role === "junk");
      reader.noteLeft(before);
    }
    const arrived = await messages.describe(raws);
    const isImap = (await folders.typeOf(source)) === "imap";
    if (!arrived.map((message) => writer.isOwnMove(message)).every(Boolean)) {
      const { earliest, latest } = WAITS.standIns;
      const hasStandIns = isImap && source.accountId === destination.accountId && !arrived[0]?.hasBuiltInMark;
      if (hasStandIns) settling.expect(destination.id, earliest, latest);
      else settling.expect(destination.id, WAITS.afterGesture);
    }
    // On IMAP, Undo has no event.
    const mayBeUndo = !isImap && !(await isDisplayed(source.id));
    const sourcesByKey = Map.groupBy(sources, ({ headerKey }) => headerKey);
    const moves = arrived.flatMap((after): Move[] => {
      const before = sourcesByKey.get(after.headerKey)?.shift();
      return before ? [{ before, after, mayBeUndo }] : [];
    });
    return [{ type: "moved", moves }];
  }
}

/** Marks in a row that have the same author and say the same. */
function gesturesAmong(marks: readonly Mark[]): MailEvent[] {
  const events: Extract<MailEvent, { type: "marked" }>[] = [];
  for (const { message, spam, by } of marks) {
    const last = events.at(-1);
    if (last?.by === by && last.spam === spam) last.messages.push(message);
    else if (by !== "thresher") events.push({ type: "marked", by, spam, messages: [message] });
  }
  return events;
}

/** A unified or search folder may be showing its mail. */
async function isDisplayed(folderId: string): Promise<boolean> {
  const tabs = await browser.mailTabs.query({ active: true });
  return tabs.some(({ displayedFolder }) => displayedFolder?.id === folderId || displayedFolder?.isVirtual);
}
