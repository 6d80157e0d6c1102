import type { Database } from "./database.ts";
import type { MessageRecord } from "./schema.ts";

/** Older mail is still safe: it arrived too long ago to be new, and the user's answers are examples. */
const MAX_RECORDS = 50_000;

/** Each call is one transaction: starting one costs more than a lookup. */
export class Records {
  constructor(private readonly db: Database) {}

  get(fingerprints: readonly string[]): Promise<(MessageRecord | undefined)[]> {
    const { store } = this.db.transaction("records");
    return Promise.all(fingerprints.map((fingerprint) => store.get(fingerprint)));
  }

  /** For each message, the records that may be its own, without reading it. */
  likely(messages: readonly { headerKey: number }[]): Promise<MessageRecord[][]> {
    const index = this.db.transaction("records").store.index("headerKey");
    return Promise.all(messages.map(({ headerKey }) => index.getAll(headerKey)));
  }

  async put(records: readonly MessageRecord[]): Promise<void> {
    if (records.length === 0) return;
    const { store, done } = this.db.transaction("records", "readwrite");
    await Promise.all([...records.map((record) => store.put(record)), done]);
  }

  async prune(limit = MAX_RECORDS): Promise<void> {
    const { store, done } = this.db.transaction("records", "readwrite");
    const excess = (await store.count()) - limit;
    const oldest = excess > 0 ? await store.index("seenAt").getAllKeys(null, excess) : [];
    await Promise.all([...oldest.map((key) => store.delete(key)), done]);
  }
}
