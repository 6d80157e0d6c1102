import { type IDBPDatabase, openDB } from "idb";
import type { Schema, StateValues } from "./schema.ts";

export type Database = IDBPDatabase<Schema>;

const FORMAT_VERSION = 1;

export function openDatabase(name = "thresher"): Promise<Database> {
  return openDB<Schema>(name, FORMAT_VERSION, {
    upgrade(db) {
      const examples = db.createObjectStore("examples", { keyPath: "fingerprint" });
      examples.createIndex("order", ["order", "fingerprint"]);
      examples.createIndex("teacher", ["teacher", "label", "taughtAt"]);
      const records = db.createObjectStore("records", { keyPath: ["accountId", "fingerprint"] });
      records.createIndex("headerKey", "headerKey");
      records.createIndex("seenAt", "seenAt");
      db.createObjectStore("answers", { keyPath: "at" });
      db.createObjectStore("activity", { keyPath: "at" }).createIndex("verdict", ["judgement.verdict", "at"]);
      db.createObjectStore("days", { keyPath: ["day", "accountId"] });
      db.createObjectStore("senders", { keyPath: "pattern" });
      db.createObjectStore("correspondents");
      db.createObjectStore("accounts");
      db.createObjectStore("inboxes");
      db.createObjectStore("state");
    },
  });
}

export async function getState<Key extends keyof StateValues>(
  db: Database,
  key: Key,
): Promise<StateValues[Key] | undefined> {
  return (await db.get("state", key)) as StateValues[Key] | undefined;
}
