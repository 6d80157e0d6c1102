// The fixtures were written by Thresher itself, from made-up mail. Never edit them: add one for each new version.

import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { defaultMethod } from "../../src/classifier/default/method.ts";
import { readBackup } from "../../src/storage/backup.ts";
import { getState, openDatabase } from "../../src/storage/database.ts";
import { Trainer } from "../../src/storage/trainer.ts";
import { read } from "../support/reading.ts";
import { ham, spam } from "../support/sample-mail.ts";
import { fillDatabase } from "./fill-database.ts";

const fixture = (name) => readFileSync(`test/storage/formats/${name}`, "utf8");
const SETTINGS = { thresholds: { ham: 10, spam: 99.5 }, passPhrase: "purple heron" };

async function restoreDatabase(name) {
  const { version, stores } = JSON.parse(fixture(name));
  (await openDB(name, version, { upgrade: (db) => fillDatabase(db, stores) })).close();
}

function layoutOf(db) {
  return [...db.objectStoreNames].map((name) => {
    const { store } = db.transaction(name);
    return [name, store.keyPath, [...store.indexNames].map((index) => [index, store.index(index).keyPath])];
  });
}

test.each(["database-1.json"])("%s opens whole", async (name) => {
  await restoreDatabase(name);
  const db = await openDatabase(name);
  expect(layoutOf(db)).toEqual(layoutOf(await openDatabase("fresh")));
  expect(await getState(db, "settings")).toMatchObject(SETTINGS);
  expect(await db.getAll("senders")).toMatchObject([{ pattern: "pests.example", kind: "block" }]);
  const { counts, model } = await Trainer.open(db, defaultMethod);
  expect(counts).toMatchObject({ user: { ham: 1 }, folder: { ham: 10, spam: 10 }, sent: { ham: 1 } });
  expect(model.score(await read(spam().raw))).toBeGreaterThan(0);
  expect(model.score(await read(ham().raw))).toBeLessThan(0);
});

test.each(["backup-1.jsonl"])("%s opens whole", async (name) => {
  const examples = [];
  const head = await readBackup(fixture(name).split("\n"), (example) => void examples.push(example));
  expect(head).toMatchObject({
    settings: { ...SETTINGS, accounts: { "ann@home.example": { markRead: true } } },
    senders: [{ kind: "block" }],
  });
  expect(examples).toHaveLength(22);
  expect(examples.at(-1)).toMatchObject({ teacher: "user", excerpt: { text: "Hello there", hidden: "x" } });
});

test("backup-2.jsonl opens whole", async () => {
  const lines = fixture("backup-2.jsonl").trimEnd().split("\n");
  const examples = [];
  await readBackup(lines, (example) => void examples.push(example));
  expect(examples).toEqual(lines.slice(1).map((line) => JSON.parse(line)));
});
