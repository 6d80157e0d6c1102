import { delay, partition } from "es-toolkit";
import browser from "webextension-polyfill";
import type { RawFolder } from "./folders.ts";
import { attributeMark, describeMove, gesturesAmong, type Mark, type Parts } from "./gesture-events.ts";
import { addLayoutListeners } from "./layout-events.ts";
import { allOf, type MessageList, type RawMessage } from "./messages.ts";
import { LARGE_FOLDER, type MailEvent } from "./port.ts";
import { WAITS } from "./waits.ts";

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
    const { attribution, folders, messages, settling, writer } = this.parts;
    browser.messages.onNewMailReceived.addListener((folder, list) => {
      for (const part of [attribution, writer]) part.noteArrival((folder as RawFolder).id);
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
    browser.messages.onMoved.addListener((before, after) => this.#onMoved(before, after, false));
    browser.messages.onCopied.addListener((before, after) => this.#onMoved(before, after, true));
    browser.messages.onDeleted.addListener((list) => this.#onDeleted(list));
    browser.folders.onFolderInfoChanged.addListener((folder, { totalMessageCount }) => {
      if (totalMessageCount === undefined || folder.isVirtual) return;
      settling.noteChange((folder as RawFolder).id);
      this.#onChanged(folder as RawFolder, totalMessageCount);
    });
    addLayoutListeners(folders, (events) => this.#queue(events));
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
      while (this.parts.writer.isMoving(raw.id)) await delay(WAITS.sameGesture);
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
    await this.#handler.promise;
    const mark = await attributeMark(this.parts, raw, spam);
    // The page must remember its marks for as long as it may go on to move the mail.
    if (mark.by === "built-in") void this.run(() => delay(WAITS.builtInAtWork));
    return mark;
  }

  #onMoved(before: MessageList, after: MessageList, isCopy: boolean): void {
    this.#queue(async () => {
      const event = await describeMove(this.parts, before, after, isCopy);
      if (event?.type === "moved")
        for (const move of event.moves) this.#countUnnamed(move.before.folder.id, -1);
      return event ? [event] : [];
    });
  }
}
