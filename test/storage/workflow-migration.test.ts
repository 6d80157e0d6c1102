import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { openDatabase } from "../../src/storage/database.ts";
import { fillDatabase } from "./fill-database.ts";

const released = () => JSON.parse(readFileSync("test/storage/formats/database-1.json", "utf8")).stores;

async function upgraded(name, stores) {
  (await openDB(name, 1, { upgrade: (db) => fillDatabase(db, stores) })).close();
  return openDatabase(name);
}

test("every record, Inbox list, account and activity entry of database 1 is kept", async () => {
  const stores = released();
  const db = await upgraded("whole", stores);
  for (const [, { fingerprint, headerKey, judgement, inJunk }] of stores.records.entries) {
    const [record] = await db.getAllFromIndex("records", "headerKey", headerKey);
    expect([record.fingerprint, record.judgement, record.state]).toEqual([
      fingerprint,
      judgement,
      inJunk ? "junked" : "judged",
    ]);
  }
  for (const [id, keys] of stores.inboxes.entries)
    expect([...(await db.get("folders", id)).keys]).toEqual(keys);
  expect(await db.getAll("activity")).toEqual(stores.activity.entries.map(([, entry]) => entry));
  const [id, { since, emptyFolders }] = stores.accounts.entries.at(-1);
  expect(await db.get("accounts", id)).toEqual({ since, syncedAt: since, learnedFolders: [], emptyFolders });
});

test("so are an unfinished first run, a waiting answer, and all that an Undo needs", async () => {
  const stores = released();
  const rule = { pattern: "pests.example", kind: "block" };
  const lesson = { label: "ham", replaced: [] };
  const answer = {
    at: 5,
    label: "ham",
    relocate: false,
    from: "account2://Junk",
    folderId: "account2://INBOX",
  };
  stores.accounts.entries = [["account2", { since: 1, synced: true, learned: false, emptyFolders: [] }]];
  stores.answers.entries = [[5, answer]];
  stores.activity.entries = [
    [
      4,
      { at: 4, messages: [{ fingerprint: "a" }], lesson: { ...lesson, counted: "lost" }, switchedOff: rule },
    ],
  ];
  const db = await upgraded("unfinished", stores);
  expect((await db.get("accounts", "account2")).syncedAt).toBeUndefined();
  expect(await db.get("answers", 5)).toEqual({ ...answer, entry: 5, way: "drag" });
  expect(await db.get("activity", 4)).toEqual({
    at: 4,
    messages: [{ fingerprint: "a", counted: "lost" }],
    lesson,
    switchedOff: [rule],
  });
});
