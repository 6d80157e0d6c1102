import type { StoreKey, StoreValue } from "idb";
import type { Database } from "./database.ts";
import type { Schema } from "./schema.ts";

type PlainStore = "answers" | "senders" | "correspondents" | "accounts" | "folders";
type Key<Name extends PlainStore> = StoreKey<Schema, Name>;
type Value<Name extends PlainStore> = StoreValue<Schema, Name>;

/** A store that needs no more than reading and writing by key. */
export class Table<Name extends PlainStore> {
  constructor(
    private readonly db: Database,
    private readonly name: Name,
  ) {}

  get(key: Key<Name>): Promise<Value<Name> | undefined> {
    return this.db.get(this.name, key);
  }

  keys(): Promise<Key<Name>[]> {
    return this.db.getAllKeys(this.name);
  }

  values(): Promise<Value<Name>[]> {
    return this.db.getAll(this.name);
  }

  /** All or nothing. */
  async write(put: readonly [Key<Name>, Value<Name>][], deleted: readonly Key<Name>[] = []): Promise<void> {
    if (put.length + deleted.length === 0) return;
    const { store, done } = this.db.transaction(this.name, "readwrite");
    await Promise.all([
      ...deleted.map((key) => store.delete(key)),
      ...put.map(([key, value]) => store.put(value, store.keyPath ? undefined : key)),
      done,
    ]);
  }

  set(key: Key<Name>, value: Value<Name>): Promise<void> {
    return this.write([[key, value]]);
  }

  delete(keys: readonly Key<Name>[]): Promise<void> {
    return this.write([], keys);
  }
}
