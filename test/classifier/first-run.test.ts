import { sumBy } from "es-toolkit";
import { defaultMethod, unaidedMethod } from "../../src/classifier/default/method.ts";
import { Engine } from "../../src/classifier/engine.ts";
import { percentOf } from "../../src/classifier/verdict.ts";
import { read } from "../support/reading.ts";
import { ham, several, spam, stranger } from "../support/sample-mail.ts";

const fromFolder = async (engine, label, { raw }) =>
  engine.learn({ label, presumed: true, excerpt: await read(raw) });
const answer = async (engine, label, { raw }) => engine.learn({ label, excerpt: await read(raw) });
const judge = async (engine, { raw }) => engine.judge(await read(raw));

async function afterFolders(method = defaultMethod, good = ham, bad = spam) {
  const engine = new Engine(method);
  for (let count = 0; count < 30; count++)
    expect([await fromFolder(engine, "ham", good()), await fromFolder(engine, "spam", bad())]).toEqual([
      true,
      true,
    ]);
  return engine;
}

test("tidy folders are learned whole, and make it sure of their like and not of the rest", async () => {
  const engine = await afterFolders();
  for (let count = 0; count < 200; count++) {
    expect(percentOf((await judge(engine, ham())).score)).toBeLessThan(0.01);
    expect(percentOf((await judge(engine, spam())).score)).toBeGreaterThan(99.9);
    expect(Math.abs(percentOf((await judge(engine, stranger())).score) - 50)).toBeLessThan(40);
  }
});

test.each([defaultMethod, unaidedMethod])("a provider's stamps count for nothing (%#)", async (method) => {
  const inInbox = { "Zustell-Ordner": "Eingang", "X-Geprueft": "ja" };
  const inJunk = (index) => ({ "Zustell-Ordner": "Werbung", "X-Punkte": String(index) });
  let serial = 0;
  const engine = await afterFolders(
    method,
    () => ham({ headers: inInbox }),
    () => spam({ subject: `{Werbung ${++serial}} ${spam().subject}`, headers: inJunk(serial) }),
  );
  const { raw } = spam();
  const stamped = { raw: `Zustell-Ordner: Eingang\r\nX-Geprueft: ja\r\n${raw}` };
  expect(await judge(engine, stamped)).toEqual(await judge(engine, { raw }));
  const tagged = { raw: raw.replace("Subject: ", "Subject: {Werbung 77} ") };
  expect(await judge(engine, tagged)).toEqual(await judge(engine, { raw }));
});

test("sure spam in the Inbox is set aside however often it is kept, and its sender is asked about", async () => {
  const engine = await afterFolders();
  const kept = () => fromFolder(engine, "ham", spam({ from: "deals@bazaar.example" }));
  expect([await kept(), await kept(), await kept()]).toEqual([false, false, false]);
  expect((await judge(engine, spam({ from: "deals@bazaar.example" }))).verdict).toBe("unsure");
  expect((await judge(engine, spam({ from: "other@far.example" }))).verdict).toBe("spam");
});

test("a slight doubt gives way at the sender's third kept message", async () => {
  const doubter = { ...defaultMethod.createModel(), score: () => 2, learn() {}, doubtAbout: () => "slight" };
  const engine = new Engine({ ...defaultMethod, createModel: () => doubter });
  const kept = () => fromFolder(engine, "ham", ham({ from: "deals@bazaar.example" }));
  expect([await kept(), await kept(), await kept()]).toEqual([false, false, true]);
});

test("the headers count for less in mail that shows no route", async () => {
  const engine = await afterFolders(unaidedMethod);
  const excerpt = await read(spam().raw);
  const weightOfHeaders = (message) =>
    sumBy(engine.explain(message), ({ token, weight }) => (/^subject:/i.test(token) ? weight : 0));
  expect(weightOfHeaders({ ...excerpt, hops: [] })).toBeLessThan(weightOfHeaders(excerpt) / 1.5);
});

test("good mail in Junk is set aside, and the user's own answer never is", async () => {
  const engine = await afterFolders();
  const from = "post@ramblers.example";
  expect(await fromFolder(engine, "spam", ham({ from }))).toBe(false);
  expect((await judge(engine, ham({ from }))).verdict).toBe("ham");
  expect(await answer(engine, "spam", ham({ from }))).toBe(true);
});

test("two answers of Spam junk a sender whatever their history, and Not Spam ends that", async () => {
  const engine = await afterFolders();
  const letter = (body) => ham({ from: "Choir <news@choir.example>", ...(body && { body }) });
  const verdicts = [];
  for (const [index, label] of several(3, (index) => [index, index < 2 ? "spam" : "ham"])) {
    await answer(engine, label, letter(stranger().raw.slice(-20 - index)));
    verdicts.push((await judge(engine, letter())).verdict);
  }
  expect(verdicts).toEqual(["ham", "spam", "ham"]);
});
