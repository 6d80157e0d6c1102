import { delay, xor } from "es-toolkit";
import browser from "webextension-polyfill";
import { t } from "../../i18n.ts";
import type { Attribution } from "./attribution.ts";
import { inTime } from "./in-time.ts";
import { currentOf } from "./messages.ts";
import type { Folder, Marks, Message } from "./port.ts";
import { Recent } from "./recent.ts";
import { defineTags, withTag } from "./tags.ts";
import { WAITS } from "./waits.ts";

/** Marks and moves mail. */
export class Writer {
  /** The latest run of updates in each folder on a server. */
  readonly #runs = new Map<string, { connectedBy: number; sentBy: number }>();
  readonly #ownMoves = new Recent<string>(WAITS.lateAnnouncement);
  readonly #connected = new Recent<string>(WAITS.connectionKept);
  readonly #restsFrom = new Map<string, number>();
  #tagsDefined: Promise<void> | undefined;

  constructor(private readonly attribution: Attribution) {}

  /** The user may have deleted one. */
  defineTags(): Promise<void> {
    this.#tagsDefined ??= defineTags().finally(() => {
      this.#tagsDefined = undefined;
    });
    return this.#tagsDefined;
  }

  noteArrival(folderId: string): void {
    this.#connected.add(folderId);
  }

  /** Until a move's event has come, and while more batches follow, a folder's count disagrees with what is known. */
  isMoving(folderId: string): boolean {
    return (this.#restsFrom.get(folderId) ?? 0) > Date.now();
  }

  isOwnMove({ folder, headerKey }: Message): boolean {
    return this.#ownMoves.take(`${folder.id} ${headerKey}`);
  }

  /** Each change is a round trip to the server that holds up the folder, so only real ones are sent. */
  async mark(message: Message, { spam, tag, read }: Marks): Promise<void> {
    // As after Thunderbird's own Spam command, which may have been for thousands.
    if (spam && message.isMarkedSpam && tag === "none" && !message.tag && !read) return;
    // The whole list of tags is written back, so a stale one would undo the user's own.
    const current = await currentOf(message);
    if (!current) return;
    // "Not spam" is more than the lack of a mark: it keeps the built-in filter off the message.
    if (spam === false || (spam && !current.junk))
      await this.#update(message, { junk: spam }, spam !== current.junk);
    // Only other computers need to be told of a rescue.
    const tags = tag && withTag(current.tags, tag === "rescued" && !message.folder.isOnServer ? "none" : tag);
    if (tags && xor(current.tags, tags).length > 0)
      await this.defineTags().then(() => this.#update(message, { tags }));
    if (read && !current.read) await this.#update(message, { read });
  }

  async #update(
    message: Message,
    change: messenger.messages.MessageProperties,
    hasEvent = false,
  ): Promise<void> {
    const { id, isOnServer } = message.folder;
    if (isOnServer) await this.#inLine(id);
    if (hasEvent) this.attribution.noteOwnMark(message, change.junk === true);
    await inTime(browser.messages.update(message.id, change)).catch(async (error: unknown) => {
      if (await currentOf(message)) throw error;
    });
  }

  async move(messages: readonly Message[], destination: Folder, joinsUndo: boolean): Promise<void> {
    if (!messages[0]) return;
    // Thunderbird would show the move as made, and might fail to make it later.
    if (destination.isOnServer && !navigator.onLine) throw new Error(t("errorOffline"));
    // A move that overtakes a mark loses it.
    const marking = (this.#runs.get(messages[0].folder.id)?.sentBy ?? 0) - Date.now();
    if (marking > 0) await delay(marking);
    const folderIds = [messages[0].folder.id, destination.id];
    const setRest = (time: number): void => {
      for (const id of folderIds) this.#restsFrom.set(id, time);
    };
    setRest(Number.POSITIVE_INFINITY);
    try {
      for (const batch of withDistinctMessageIds(messages))
        await this.#moveThosePresent(batch, destination, joinsUndo);
    } finally {
      setRest(Date.now() + Math.min(WAITS.nextMove.most, WAITS.nextMove.each * messages.length));
    }
  }

  async #moveThosePresent(
    messages: readonly Message[],
    destination: Folder,
    joinsUndo: boolean,
  ): Promise<void> {
    const current = await Promise.all(messages.map(currentOf));
    const present = messages.filter((_, index) => current[index]);
    if (present.length === 0) return;
    for (const { headerKey } of present) this.#ownMoves.add(`${destination.id} ${headerKey}`);
    try {
      const ids = present.map(({ id }) => id);
      await inTime(
        joinsUndo
          ? browser.messages.move(ids, destination.id, { isUserAction: true })
          : browser.messages.move(ids, destination.id),
      );
    } catch (error) {
      // Older versions of Thunderbird take no options.
      if (joinsUndo && String(error).includes("Incorrect argument types"))
        return this.#moveThosePresent(present, destination, false);
      // Something else has just moved one of them.
      if (String(error).includes("Message not found"))
        return this.#moveThosePresent(present, destination, joinsUndo);
      // All that Thunderbird gives is a number.
      throw String(error).includes("Aborted with status")
        ? new Error(t("errorMoveRefused", destination.name))
        : error;
    }
  }

  /**
   * An update resolves before it is sent. Calls made before the first has a connection would each open one, use up
   * the five that a server is allowed, and overtake each other.
   */
  async #inLine(folderId: string): Promise<void> {
    const now = Date.now();
    const run = this.#runs.get(folderId);
    if (!run || run.sentBy < now) {
      const sending = WAITS.marks[this.#connected.has(folderId) ? "firstIfConnected" : "first"];
      this.#runs.set(folderId, { connectedBy: now + WAITS.connectionSetUp, sentBy: now + sending });
    } else {
      run.sentBy = Math.min(run.sentBy + WAITS.marks.each, now + WAITS.marks.most);
      if (run.connectedBy > now) await delay(run.connectedBy - now);
    }
  }
}

/** Thunderbird reports no move at all if two messages in it share a Message-ID. */
function withDistinctMessageIds(messages: readonly Message[]): Message[][] {
  const batches: Message[][] = [];
  for (const copies of Map.groupBy(messages, ({ headerMessageId }) => headerMessageId).values()) {
    for (const [index, message] of copies.entries()) {
      batches[index] ??= [];
      batches[index].push(message);
    }
  }
  return batches;
}
