import { getDatabase } from "./database.ts";
import { countMessages, type Folder } from "./folders.ts";
import { pagesMatching, spansOf } from "./listing.ts";
import { headerKeyOf, type Message } from "./messages.ts";

const LOOKUPS_WORTH_A_SET = 100;

/** The messages of an Inbox that have been dealt with, by header key. Whatever else it holds is new. */
export class KnownMail {
  #lookups = 0;
  #keySet: Set<number> | undefined;

  private constructor(
    private readonly inbox: Folder,
    private keys: Int32Array,
  ) {}

  /** The first time, all that the Inbox holds counts as known. */
  static async of(inbox: Folder): Promise<KnownMail> {
    const saved = await (await getDatabase()).get("inboxes", inbox.id);
    const known = new KnownMail(inbox, saved ?? new Int32Array());
    if (!saved) {
      const keys: number[] = [];
      for await (const page of pagesMatching({ folderId: inbox.id })) keys.push(...page.map(headerKeyOf));
      await known.#save(keys);
    }
    return known;
  }

  has(message: Message): boolean {
    // A scan is quickest for the usual few lookups, and a set for many.
    if (++this.#lookups < LOOKUPS_WORTH_A_SET) return this.keys.includes(headerKeyOf(message));
    this.#keySet ??= new Set(this.keys);
    return this.#keySet.has(headerKeyOf(message));
  }

  async add(messages: readonly Message[]): Promise<void> {
    if (messages.length === 0) return;
    const keys = new Int32Array(this.keys.length + messages.length);
    keys.set(this.keys);
    keys.set(messages.map(headerKeyOf), this.keys.length);
    await this.#save(keys);
  }

  async remove(messages: readonly Message[]): Promise<void> {
    const leaving = tally(messages.map(headerKeyOf));
    await this.#save(this.keys.filter((key) => !takeOne(leaving, key)));
  }

  /** Arrivals and departures are all noted, so a matching count means that there is nothing new. */
  async isComplete(): Promise<boolean> {
    return (await countMessages(this.inbox)) === this.keys.length;
  }

  /**
   * Gives what is new. The search ends once it has found as many as the count calls for; one that gets through
   * the whole Inbox also forgets what has left it.
   */
  async findNew(): Promise<Message[]> {
    const unmatched = tally(this.keys);
    const present: number[] = [];
    const unknown: Message[] = [];
    const latest = new Map<number, Message>();
    const count = await countMessages(this.inbox);
    for (const [index, span] of (await spansOf(this.inbox)).entries()) {
      if (index > 0) {
        const countNow = await countMessages(this.inbox);
        if (countNow === this.keys.length + unknown.length) return unknown;
        // Mail that came during the search of the latest span would not be found in the older ones.
        if (index === 1 && countNow > count) return this.findNew();
      }
      for await (const page of pagesMatching(span)) {
        for (const message of page) {
          const key = headerKeyOf(message);
          if (index === 0) latest.set(key, message);
          // Of messages that share a key, the latest are the new ones.
          if (takeOne(unmatched, key)) present.push(key);
          else {
            unknown.push(latest.get(key) ?? message);
            latest.delete(key);
          }
        }
      }
    }
    if (present.length < this.keys.length) await this.#save(present);
    return unknown;
  }

  async #save(keys: ArrayLike<number>): Promise<void> {
    this.keys = new Int32Array(keys);
    this.#keySet = undefined;
    await (await getDatabase()).put("inboxes", this.keys, this.inbox.id);
  }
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
