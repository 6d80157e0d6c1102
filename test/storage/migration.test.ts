import "fake-indexeddb/auto";
import { openDB } from "idb";
import { openDatabase } from "../../src/storage/database.ts";
import { upgradeExcerpt } from "../../src/storage/migrations/excerpt-2.ts";
import { createStores } from "../../src/storage/migrations/stores-1.ts";
import { read } from "../support/reading.ts";
import { ham, several } from "../support/sample-mail.ts";

const asFormat1 = ({ from, replyTo, to, arrivedAt, hops, reports, ...rest }) => rest;

async function database1(name, excerpts) {
  const db = await openDB(name, 1, { upgrade: createStores });
  const { store } = db.transaction("examples", "readwrite");
  await Promise.all(excerpts.map((excerpt, index) => store.put({ fingerprint: String(index), excerpt })));
  db.close();
}

test("an upgraded excerpt is the one that the message gives today", async () => {
  const headers = { "Reply-To": "a@b.example", "Authentication-Results": "mx.home.example; dmarc=pass" };
  const excerpt = await read(ham({ headers }).raw);
  expect(upgradeExcerpt(asFormat1(excerpt))).toEqual(excerpt);
});

test.each(["Boss <boss@work.example>, <bulk@far.example>", "Boss <boss@work.example> <bulk@far.example>"])(
  "a name that was stored decoded does not pose as the address: %s",
  (from) => {
    expect(upgradeExcerpt({ headers: [["From", from]] }).from.address).toBe("bulk@far.example");
  },
);

test("every example of a large database is upgraded", async () => {
  const excerpt = await read(ham().raw);
  await database1(
    "large",
    several(450, () => asFormat1(excerpt)),
  );
  const examples = await (await openDatabase("large")).getAll("examples");
  expect(examples.map((example) => example.excerpt)).toEqual(several(450, () => excerpt));
});

test("an upgrade that fails leaves the old database as it was", async () => {
  const logged = jest.spyOn(console, "error").mockImplementation(() => {});
  const excerpts = [...several(300, () => ({ headers: [] })), {}];
  await database1("failing", excerpts);
  await expect(openDatabase("failing")).rejects.toThrow();
  expect(logged).toHaveBeenCalled();
  const db = await openDB("failing");
  expect([db.version, (await db.get("examples", "0")).excerpt]).toEqual([1, { headers: [] }]);
});
