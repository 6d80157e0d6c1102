import { DAY_MS, HOUR_MS } from "../../src/time.ts";
import { ham, several, spam } from "../support/sample-mail.ts";
import { Stage } from "./support/stage.ts";

const daysBack = (days) => ({ headers: { Date: new Date(Date.now() - days * DAY_MS).toUTCString() } });

test("a repair that refills the Inbox in pieces moves, tags and reads none of its old mail", async () => {
  let old;
  const stage = await Stage.trained("imap", async ({ world }) => {
    old = several(60, (index) => spam({ daysAgo: 3 + index }));
    await world.deliver("inbox", old);
  });
  const { world } = stage;
  // The safety net has read it once, after the first run.
  for (const sample of old) world.itemOf(sample).reads = undefined;
  world.erase(old, "inbox");
  world.forgetListing("inbox");
  await stage.idle();
  for (const piece of [old.slice(0, 30), old.slice(30)]) await stage.deliver(piece);
  for (const sample of old)
    expect([world.placesOf(sample), world.itemOf(sample).tag, world.itemOf(sample).reads]).toEqual([
      ["/INBOX"],
      undefined,
      undefined,
    ]);
});

test("mail that reached the server after the install, but before the Inbox's latest, is not new", async () => {
  const stage = await Stage.trained();
  await stage.pass(HOUR_MS);
  const archived = spam();
  await stage.world.deliver("archives", [archived]);
  await stage.pass(DAY_MS);
  await stage.deliver([ham()]);
  await stage.pass(HOUR_MS);
  stage.world.moveOnPhone([archived], "archives", "inbox");
  const fresh = spam();
  await stage.deliver([fresh]);
  expect([archived, fresh].map((sample) => stage.world.placesOf(sample))).toEqual([["/INBOX"], ["/Junk"]]);
});

test("a backlog that is fetched newest first is all new", async () => {
  const stage = await Stage.trained();
  stage.now += 14 * DAY_MS;
  const backlog = [spam(), spam({ daysAgo: 6 }), spam({ daysAgo: 13 })];
  for (const sample of backlog) await stage.deliver([sample]);
  for (const sample of backlog) expect(stage.world.placesOf(sample)).toEqual(["/Junk"]);
});

test("in a local Inbox, mail from a POP account that is seldom fetched is new however long it waited", async () => {
  const stage = await Stage.trained("local");
  const waited = spam();
  await stage.pass(7 * DAY_MS);
  await stage.deliver([ham()]);
  await stage.pass(HOUR_MS);
  await stage.deliver([waited]);
  expect(stage.world.placesOf(waited)).toEqual(["/Junk"]);
});

test("a deletion that is undone is not judged", async () => {
  let recent;
  const stage = await Stage.trained("imap", async ({ world }) => {
    recent = spam({ daysAgo: 0.01 });
    await world.deliver("inbox", [recent]);
  });
  stage.world.drag([recent], "inbox", "trash");
  await stage.idle();
  stage.world.undo();
  await stage.sync("inbox", "trash");
  expect(stage.world.placesOf(recent)).toEqual(["/INBOX"]);
});

test("mail imported into a local Inbox is not judged, though it arrived after the install", async () => {
  const stage = await Stage.trained("local");
  const imported = spam();
  stage.now += DAY_MS;
  await stage.deliver([imported], "inbox", { isRead: true });
  expect(stage.world.placesOf(imported)).toEqual(["/Inbox"]);
});

test.each(["inbox", "/Work"])("spam with a false old Date is judged in %s", async (folder) => {
  const stage = await Stage.trained("imap", ({ world }) => world.createFolder("/Work"));
  const bad = spam(daysBack(4000));
  await stage.deliver([bad], folder);
  expect(stage.world.placesOf(bad)).toEqual(["/Junk"]);
});

test("a move that fails leaves the mail, says why, and is made at the retry", async () => {
  const stage = await Stage.trained();
  const bad = spam();
  stage.world.folder("junk").isFull = true;
  await stage.deliver([bad]);
  expect(stage.world.placesOf(bad)).toEqual(["/INBOX"]);
  expect([stage.wantsRetry, (await stage.ask.getStatus()).problems]).toMatchObject([
    true,
    [{ kind: "move" }],
  ]);
  stage.world.folder("junk").isFull = false;
  await stage.ring("retry");
  expect([stage.world.placesOf(bad), (await stage.ask.getStatus()).problems]).toEqual([["/Junk"], []]);
  expect((await stage.ask.getDays(1))[0]).toMatchObject({ spam: 1 });
});

test("a message that never has content raises an alarm for three retries, and holds up no other", async () => {
  const stage = await Stage.trained();
  const [empty, bad] = [ham(), spam()];
  await stage.world.deliver("inbox", [empty, bad]);
  stage.world.itemOf(empty).hasNoContent = true;
  await stage.sync("inbox");
  expect(stage.world.placesOf(bad)).toEqual(["/Junk"]);
  const alarms = [];
  for (let retry = 0; retry < 4; retry++) {
    alarms.push([(await stage.ask.getStatus()).problems.length, stage.wantsRetry]);
    stage.wantsRetry = false;
    await stage.ring("retry");
  }
  expect(alarms).toEqual([
    [1, true],
    [1, true],
    [1, true],
    [0, false],
  ]);
});

test("new mail is served while thousands of answers are carried out", async () => {
  let many;
  const stage = await Stage.trained("imap", async ({ world }) => {
    many = several(2000, () => spam({ daysAgo: 9 }));
    await world.deliver("inbox", many);
  });
  const fresh = spam();
  await stage.world.deliver("inbox", [fresh]);
  stage.world.click("spam", many, "inbox");
  await stage.sync("inbox");
  const order = stage.world.folder("junk").listing.map(({ item }) => item);
  expect(order).toHaveLength(30 + 2000 + 1);
  expect(order.indexOf(stage.world.itemOf(fresh))).toBeLessThan(many.length / 2);
});

describe.each([false, true])("the built-in filter, moving its spam: %s", (moves) => {
  test("is overruled once on good mail, and teaches nothing", async () => {
    const stage = await Stage.trained();
    const [good, bad] = [ham(), spam()];
    await stage.world.deliver("inbox", [good, bad]);
    stage.world.sync("inbox");
    stage.world.markAsBuiltIn([good, bad], "inbox", moves);
    await stage.idle();
    expect([good, bad].map((sample) => stage.world.placesOf(sample))).toEqual([["/INBOX"], ["/Junk"]]);
    expect(stage.world.itemOf(good).isMarkedSpam).toBe(false);
    stage.world.markAsBuiltIn([good], "inbox", moves);
    await stage.idle();
    expect(stage.world.itemOf(good).isMarkedSpam).toBe(true);
    expect([await stage.lessonOf(good), await stage.lessonOf(bad)]).toEqual([undefined, undefined]);
  });
});
