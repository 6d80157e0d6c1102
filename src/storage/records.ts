import type { Database } from "./database.ts";
import type { MessageRecord } from "./schema.ts";

/** Older mail is still safe: the Inbox lists know it, and the user's answers are examples. */
const MAX_RECORDS = 50_000;

export async function putRecords(db: Database, records: readonly MessageRecord[]): Promise<void> {
  if (records.length === 0) return;
  const { store, done } = db.transaction("records", "readwrite");
  await Promise.all([...records.map((record) => store.put(record)), done]);
}

export async function pruneRecords(db: Database, limit = MAX_RECORDS): Promise<void> {
  const { store, done } = db.transaction("records", "readwrite");
  const excess = (await store.count()) - limit;
  const oldest = excess > 0 ? await store.index("seenAt").getAllKeys(null, excess) : [];
  await Promise.all([...oldest.map((key) => store.delete(key)), done]);
}
