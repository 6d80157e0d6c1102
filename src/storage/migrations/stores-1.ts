import type { IDBPDatabase } from "idb";

export function createStores(db: IDBPDatabase): void {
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
}
