import { clamp } from "es-toolkit";
import { folderStateWith } from "../../storage/folder-state.ts";
import type { FolderState } from "../../storage/schema.ts";
import { DAY_MS } from "../../time.ts";
import type { Context } from "../core/context.ts";
import { spansOf } from "../core/finding.ts";
import type { Folder, Message } from "../thunderbird/port.ts";

const LOOKUPS_WORTH_A_SET = 100;
/** Of the keys that have left a folder, and of those in one that is not known whole. More can come at once. */
const MAX_REMEMBERED = 5000;
/** Thunderbird takes a millisecond to list a message. Of a larger Inbox, only the latest mail is listed at first. */
const HUGE_INBOX = 5000;
const KNOWN_OF_HUGE_MS = 30 * DAY_MS;

export function isKnownWhole({ role }: Folder): boolean {
  return role === "inbox" || role === "junk";
}

export function isFollowed(folder: Folder): boolean {
  return isKnownWhole(folder) || folder.role === "ordinary" || folder.role === "archives";
}

/** Header keys. A scan is quickest for the usual few lookups, and a set for many. */
class Keys {
  #lookups = 0;
  #set: Set<number> | undefined;

  constructor(readonly all: Int32Array) {}

  has(key: number): boolean {
    if (++this.#lookups < LOOKUPS_WORTH_A_SET) return this.all.includes(key);
    this.#set ??= new Set(this.all);
    return this.#set.has(key);
  }
}

/** What Thresher knows of a folder. In an Inbox or a Spam folder, whatever it does not know has just turned up. */
export class Census {
  #keys: Keys;
  #departed: Keys;

  private constructor(
    private readonly context: Context,
    readonly folder: Folder,
    public state: FolderState,
  ) {
    this.#keys = new Keys(state.keys);
    this.#departed = new Keys(state.departed);
  }

  /** The first time, all that an Inbox holds counts as known. */
  static async open(context: Context, folder: Folder): Promise<Census> {
    const saved = await context.store.folders.get(folder.id);
    const census = new Census(context, folder, saved ?? folderStateWith([]));
    if (saved || !isKnownWhole(folder)) return census;
    const count = folder.role === "inbox" ? await census.#count() : 0;
    const knownFrom = count > HUGE_INBOX ? context.clock.now() - KNOWN_OF_HUGE_MS : undefined;
    const keys: number[] = [];
    if (folder.role === "inbox")
      for await (const page of context.mailbox.list(folder, { from: knownFrom }))
        keys.push(...page.map(keyOf));
    await census.save({
      ...folderStateWith(keys),
      ...(knownFrom !== undefined && { knownFrom, hidden: count - keys.length }),
    });
    return census;
  }

  has({ headerKey }: Pick<Message, "headerKey">): boolean {
    return this.#keys.has(headerKey);
  }

  hasHeld({ headerKey }: Message): boolean {
    return this.#keys.has(headerKey) || this.#departed.has(headerKey);
  }

  async add(messages: readonly Message[]): Promise<void> {
    if (messages.length === 0) return;
    const { keys } = this.state;
    await this.save({
      keys: joined(isKnownWhole(this.folder) ? keys : keys.slice(-MAX_REMEMBERED), messages.map(keyOf)),
    });
  }

  async remove(leaving: readonly number[]): Promise<void> {
    if (leaving.length === 0) return;
    const counts = tally(leaving);
    const kept = this.state.departed.slice(
      -Math.max(MAX_REMEMBERED, this.state.departed.length - leaving.length),
    );
    const { keys, hidden, knownFrom } = this.state;
    const staying = keys.filter((key) => !takeOne(counts, key));
    // Those that it did not know were either among the counted, or were junked before they could be added.
    const strangers = knownFrom === undefined ? 0 : leaving.length - (keys.length - staying.length);
    const stillHidden =
      strangers > 0 ? clamp((await this.#count()) - staying.length, hidden - strangers, hidden) : hidden;
    await this.save({ keys: staying, departed: joined(kept, leaving), hidden: stillHidden });
  }

  keepOnly(messages: readonly Message[]): Promise<void> {
    const present = new Set(messages.map(keyOf));
    return this.remove([...this.state.keys].filter((key) => !present.has(key)));
  }

  /** Arrivals and departures are all noted, so a matching count means that there is nothing to find. */
  async isComplete(unknown = 0): Promise<boolean> {
    return (await this.#count()) === this.state.keys.length + this.state.hidden + unknown;
  }

  /**
   * Gives what has turned up. The search ends once it has found as many as the count calls for, and if `isThorough`, at
   * least one. One that gets through the whole folder also forgets what has left it, and gives those keys.
   */
  async compare(isThorough: boolean): Promise<{ unknown: Message[]; left: number[] }> {
    const unmatched = tally(this.state.keys);
    const unknown: Message[] = [];
    const latest = new Map<number, Message>();
    const count = await this.#count();
    const { keys, knownFrom } = this.state;
    for (const [index, span] of (await spansOf(this.context, this.folder, knownFrom)).entries()) {
      if (index > 0 && !(isThorough && unknown.length === 0) && (await this.isComplete(unknown.length)))
        return { unknown, left: [] };
      // Mail that came during the search of the latest span would not be found in the older ones.
      if (index === 1 && (await this.#count()) > count) return this.compare(isThorough);
      for await (const page of this.context.mailbox.list(this.folder, span)) {
        for (const message of page) {
          const key = keyOf(message);
          if (index === 0) latest.set(key, message);
          if (takeOne(unmatched, key)) continue;
          // Of messages that share a key, the latest are the new ones.
          unknown.push(latest.get(key) ?? message);
          latest.delete(key);
        }
      }
    }
    const missing = count - keys.length - this.state.hidden - unknown.length;
    if (knownFrom !== undefined && missing > 0)
      unknown.push(...(await this.#listTheOld(knownFrom, missing, unmatched)));
    const left = [...unmatched].flatMap(([key, times]) => Array<number>(times).fill(key));
    await this.remove(left);
    const hidden = count - this.state.keys.length - unknown.length;
    if (hidden !== this.state.hidden && (await this.#count()) === count) await this.save({ hidden });
    return { unknown, left };
  }

  async save(change: Partial<FolderState>): Promise<void> {
    this.state = { ...this.state, ...change };
    if (change.keys) this.#keys = new Keys(change.keys);
    if (change.departed) this.#departed = new Keys(change.departed);
    await this.context.store.folders.set(this.folder.id, this.state);
  }

  /** Mail with an old Date has turned up among those only counted. Thunderbird lists the latest arrivals last. */
  async #listTheOld(knownFrom: number, arrivals: number, unmatched: Map<number, number>): Promise<Message[]> {
    const keys: number[] = [];
    const latest: Message[] = [];
    for await (const page of this.context.mailbox.list(this.folder, { to: knownFrom - 1 })) {
      latest.push(...page.filter((message) => !takeOne(unmatched, keyOf(message))));
      if (latest.length > arrivals) keys.push(...latest.splice(0, latest.length - arrivals).map(keyOf));
    }
    await this.save({ keys: joined(this.state.keys, keys), knownFrom: undefined, hidden: 0 });
    return latest;
  }

  async #count(): Promise<number> {
    return (await this.context.mailbox.count(this.folder)).total;
  }
}

export function keyOf({ headerKey }: Message): number {
  return headerKey;
}

function joined(first: Int32Array, second: readonly number[]): Int32Array {
  const all = new Int32Array(first.length + second.length);
  all.set(first);
  all.set(second, first.length);
  return all;
}

function tally(keys: Iterable<number>): Map<number, number> {
  const counts = new Map<number, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function takeOne(counts: Map<number, number>, key: number): boolean {
  const count = counts.get(key) ?? 0;
  if (count > 0) counts.set(key, count - 1);
  return count > 0;
}
