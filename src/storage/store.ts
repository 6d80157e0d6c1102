import type { Label, Method } from "../classifier/method.ts";
import { headerValue } from "../mail/excerpt.ts";
import { ActivityLog } from "./activity.ts";
import { type Database, getState } from "./database.ts";
import { examplesAfter, latestTaught } from "./examples.ts";
import { Records } from "./records.ts";
import type { Example, SavedModel, StateValues, Teacher } from "./schema.ts";
import { type Found, search } from "./search.ts";
import { Table } from "./table.ts";
import { Trainer } from "./trainer.ts";

/** All that the background keeps. Examples are changed only through the `Trainer`. */
export class Store {
  readonly records: Records;
  readonly activity: ActivityLog;
  readonly answers: Table<"answers">;
  readonly senders: Table<"senders">;
  readonly correspondents: Table<"correspondents">;
  readonly accounts: Table<"accounts">;
  readonly folders: Table<"folders">;

  /** `savedModel` is for a caller that has begun to read it. */
  constructor(
    private readonly db: Database,
    private savedModel?: Promise<SavedModel | undefined>,
  ) {
    this.records = new Records(db);
    this.activity = new ActivityLog(db);
    this.answers = new Table(db, "answers");
    this.senders = new Table(db, "senders");
    this.correspondents = new Table(db, "correspondents");
    this.accounts = new Table(db, "accounts");
    this.folders = new Table(db, "folders");
  }

  getState<Key extends keyof StateValues>(key: Key): Promise<StateValues[Key] | undefined> {
    return getState(this.db, key);
  }

  async setState<Key extends keyof StateValues>(key: Key, value: StateValues[Key]): Promise<void> {
    await this.db.put("state", value, key);
  }

  openTrainer(method: Method): Promise<Trainer> {
    const { savedModel } = this;
    // Left here, it would stay in memory after a replay has replaced it.
    this.savedModel = undefined;
    return Trainer.open(this.db, method, { savedModel });
  }

  examplesOf(messages: readonly { fingerprint: string }[]): Promise<(Example | undefined)[]> {
    const { store } = this.db.transaction("examples");
    return Promise.all(messages.map(({ fingerprint }) => store.get(fingerprint)));
  }

  /** Those of the examples from one address. */
  fingerprintsFrom(address: string, label: Label): Promise<string[]> {
    return this.db.getAllKeysFromIndex("examples", "sender", [address, label]);
  }

  /** Each address that good mail has been learned from. */
  async goodSenders(): Promise<string[]> {
    const index = this.db.transaction("examples").store.index("sender");
    const addresses: string[] = [];
    for (let cursor = await index.openKeyCursor(null, "nextunique"); cursor; cursor = await cursor.continue())
      if (cursor.key[1] === "ham") addresses.push(cursor.key[0]);
    return addresses;
  }

  latestExamples(teacher: Teacher, label: Label, limit: number): Promise<Example[]> {
    return latestTaught(this.db, teacher, label, limit);
  }

  examplePages(): AsyncIterable<Example[]> {
    return examplesAfter(this.db);
  }

  /** The fingerprints of what answers and habits have taught since then. No example is loaded. */
  async settledSince(time: number): Promise<Set<string>> {
    const index = this.db.transaction("examples").store.index("teacher");
    const ranges = (["user", "habit"] as const).flatMap((teacher) =>
      ["ham", "spam"].map((label) =>
        IDBKeyRange.bound([teacher, label, time], [teacher, label, Number.POSITIVE_INFINITY]),
      ),
    );
    return new Set((await Promise.all(ranges.map((range) => index.getAllKeys(range)))).flat());
  }

  /** The example with this place in a replay. */
  exampleAt(order: number): Promise<Example | undefined> {
    return this.db.getFromIndex("examples", "order", IDBKeyRange.bound([order], [order, []]));
  }

  searchExamples(query: string, limit: number): Promise<Found<Example>> {
    const newestFirst = this.db.transaction("examples").store.index("order").openCursor(null, "prev");
    const textOf = ({ excerpt }: Example): string =>
      `${headerValue(excerpt, "from")} ${headerValue(excerpt, "subject")} ${excerpt.text}`;
    return search<Example>(newestFirst, textOf, query, limit);
  }
}
