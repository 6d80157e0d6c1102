import type { Remote } from "comlink";
import { delay, noop } from "es-toolkit";
import pLimit from "p-limit";
import browser from "webextension-polyfill";
import { t } from "../../i18n.ts";
import type { Folders } from "./folders.ts";
import { inTime } from "./in-time.ts";
import { currentOf } from "./messages.ts";
import { type Content, type Message, NoContent } from "./port.ts";
import type { Parser } from "./reading-worker.ts";
import { Recent } from "./recent.ts";
import { WAITS } from "./waits.ts";

/** Reading holds a few copies of a message in memory, so large ones go one at a time. */
const LARGE_BYTES = 2_000_000;
/** A message of no more than a line end really is empty. */
const EMPTY_BYTES = 2;
const SLOWEST_BYTES_PER_MS = 20;

export class Reader {
  readonly #limits = { small: pLimit(16), large: pLimit(1) };
  /** For each folder, when its next read may start. */
  readonly #nextReads = new Map<string, Promise<unknown>>();
  // Once a read has waited in vain, the like of it fail at once, rather than each holding up all other work.
  readonly #silentAccounts = new Recent<string>(WAITS.silentAccount);
  /** A message that was being fetched when the connection broke cannot be read until Thunderbird restarts. */
  readonly #stuckMessages = new Recent<number>(WAITS.longMemory);
  /** Thunderbird announces mail even after its own filter has moved it, and then has no content for it. */
  readonly #justLeft = new Recent<string>(WAITS.lateAnnouncement);
  /** Reads are numbered as they start. This holds each account's highest that was answered. */
  readonly #latestAnswered = new Map<string, number>();
  #readsStarted = 0;

  constructor(
    private readonly parser: Remote<Parser>,
    private readonly folders: Folders,
  ) {}

  noteLeft({ folder, headerKey }: Message): void {
    this.#justLeft.add(`${folder.id} ${headerKey}`);
  }

  async read(message: Message): Promise<Content | undefined> {
    try {
      const limit = this.#limits[message.size > LARGE_BYTES ? "large" : "small"];
      return await limit(async () => this.parser.contentOf(await this.fetch(message)));
    } catch (error) {
      const hasLeft = message.isNew && this.#justLeft.has(`${message.folder.id} ${message.headerKey}`);
      if (hasLeft || !(await currentOf(message))) return undefined;
      throw error;
    }
  }

  /** A message's bytes, as a binary string. */
  async fetch(message: Message): Promise<string> {
    if (message.size <= EMPTY_BYTES && !message.author && !message.subject) return "";
    // Thunderbird gives no bytes while it connects, and on Exchange a download of its own can break the read.
    const first = await this.#inLine(message).catch(() => "");
    const raw = first || (await delay(WAITS.secondRead).then(() => this.#inLine(message)));
    if (raw === "") throw new NoContent(t("errorEmptyMessage"));
    return raw;
  }

  /**
   * Until a folder's connection is set up, Thunderbird opens one more for each call. It allows five to a server and
   * never lends the Inbox's to another folder. So a read starts once the last has ended, or has had time to connect.
   */
  #inLine(message: Message): Promise<string> {
    const { folder } = message;
    if (!folder.isOnServer) return this.#fetchOnce(message);
    const turn = this.#nextReads.get(folder.id) ?? Promise.resolve();
    const reading = turn.then(() => this.#fetchOnce(message));
    const mayOverlap = async (): Promise<unknown> =>
      // On Exchange, a download breaks any other that is being written to the same folder.
      (await this.folders.typeOf(folder)) === "ews"
        ? reading
        : Promise.race([reading, delay(WAITS.connectionSetUp)]);
    this.#nextReads.set(folder.id, turn.then(mayOverlap).catch(noop));
    return reading;
  }

  async #fetchOnce({ id, size, folder: { accountId } }: Message): Promise<string> {
    if (this.#silentAccounts.has(accountId) || this.#stuckMessages.has(id))
      throw new Error(t("errorNoAnswer"));
    const started = Date.now();
    const place = ++this.#readsStarted;
    const wasOvertaken = (): boolean => (this.#latestAnswered.get(accountId) ?? 0) > place;
    try {
      const reading = browser.messages.getRaw(id, { data_format: "BinaryString" }) as Promise<string>;
      const raw = await inTime(reading, WAITS.connect + size / SLOWEST_BYTES_PER_MS);
      if (!wasOvertaken()) this.#latestAnswered.set(accountId, place);
      return raw;
    } catch (error) {
      // Thunderbird gives up by itself, a little sooner, on a read that never began.
      if (Date.now() - started > WAITS.connect / 2) {
        if (wasOvertaken()) this.#stuckMessages.add(id);
        else this.#silentAccounts.add(accountId);
      }
      throw error;
    }
  }
}
