import { DAY_MS, HOUR_MS } from "../../src/time.ts";
import { ham, spam } from "../support/sample-mail.ts";
import { Stage } from "./support/stage.ts";

describe.each(["imap", "gmail", "exchange"])("on %s", (type) => {
  test("mail that a phone junked while Thunderbird was closed is learned, and counted as missed", async () => {
    const stage = await Stage.trained(type);
    const missed = ham();
    await stage.deliver([missed]);
    stage.stop();
    stage.world.moveOnPhone([missed], "inbox", "junk");
    // Thunderbird fetches only the Inbox by itself, but for Exchange.
    stage.world.sync("inbox", ...(type === "exchange" ? ["junk"] : []));
    await stage.idle();
    expect(await stage.lessonOf(missed)).toBe("user spam");
    expect((await stage.ask.getDays(1))[0]).toMatchObject({ missed: 1 });
  });

  test("mail that the server junked and a phone rescued stays out, and is learned", async () => {
    const stage = await Stage.trained(type);
    const wanted = spam();
    await stage.deliver([wanted], "junk");
    stage.world.moveOnPhone([wanted], "junk", "inbox");
    await stage.sync("inbox");
    await stage.sync("junk");
    expect(stage.world.placesOf(wanted)).toEqual([stage.world.folder("inbox").path]);
    expect([await stage.lessonOf(wanted), stage.world.itemOf(wanted).tag]).toEqual(["user ham", "rescued"]);
  });
});

test("a swap that leaves the counts as they were, and whose events are missed at start-up, is found", async () => {
  const stage = await Stage.trained();
  const [missed, lost] = [ham(), spam()];
  await stage.deliver([missed, lost]);
  stage.stop();
  stage.world.moveOnPhone([missed], "inbox", "junk");
  stage.world.moveOnPhone([lost], "junk", "inbox");
  stage.world.sync("inbox", "junk");
  stage.world.events.length = 0;
  await stage.idle();
  expect([await stage.lessonOf(missed), await stage.lessonOf(lost)]).toEqual(["user spam", "user ham"]);
});

test("what the provider junks is found unasked and learned as a weak label, unless it looks good", async () => {
  const stage = await Stage.trained();
  const [bad, good] = [spam(), ham()];
  await stage.world.deliver("junk", [bad, good]);
  await stage.ring("check");
  expect([await stage.lessonOf(bad), await stage.lessonOf(good)]).toEqual(["folder spam", undefined]);
  expect(stage.world.placesOf(good)).toEqual(["/Junk"]);
});

test.each([
  [{ "X-Microsoft-Antispam-Mailbox-Delivery": "ucf:0;dest:J;ENG:(1);" }, false, "/INBOX"],
  [{ "X-Apple-MoveToFolder": "Junk" }, false, "/INBOX"],
  [{ "X-Spam-Flag": "YES" }, true, "/INBOX"],
  [{ "X-Spam-Flag": "YES" }, false, "/Junk"],
])("mail never seen in Spam, with %j and read: %s, ends in %s", async (headers, isRead, place) => {
  const stage = await Stage.trained();
  const message = spam({ headers });
  await stage.deliver([message], "inbox", { isRead });
  expect(stage.world.placesOf(message)).toEqual([place]);
});

test("several messages moved from Spam to Local Folders, of which no event tells, are learned and stay", async () => {
  const stage = await Stage.trained("imap", ({ world }) => {
    world.addAccount("local");
    world.createFolder("account2:/Kept");
  });
  const junked = [spam(), spam()];
  await stage.deliver(junked);
  const rescued = [...junked, stage.past.spam[0]];
  stage.world.drag(rescued, "junk", "account2:/Kept");
  await stage.idle();
  await stage.ring("startUp");
  for (const sample of rescued)
    expect([stage.world.placesOf(sample), await stage.lessonOf(sample)]).toEqual([["/Kept"], "user ham"]);
});

test("what Thresher on another computer junked teaches nothing, and what it rescued does", async () => {
  const stage = await Stage.trained();
  const [left, rescued] = [ham(), spam()];
  await stage.deliver([left]);
  await stage.world.deliver("inbox", [rescued]);
  stage.world.itemOf(left).tag = "spam";
  stage.world.itemOf(rescued).tag = "rescued";
  stage.world.moveOnPhone([left], "inbox", "junk");
  await stage.sync("inbox", "junk");
  expect([await stage.lessonOf(left), await stage.lessonOf(rescued)]).toEqual([undefined, "user ham"]);
  expect(stage.world.placesOf(rescued)).toEqual(["/INBOX"]);
});

test("a move to Spam that may be the provider's does not end the trust in a contact", async () => {
  const stage = await Stage.trained("imap", ({ world }) =>
    world.contacts.push({ name: "", address: "post@cousin.example" }),
  );
  const [first, second] = [spam({ from: "post@cousin.example" }), spam({ from: "post@cousin.example" })];
  await stage.deliver([first]);
  stage.world.moveOnPhone([first], "inbox", "junk");
  await stage.sync("inbox", "junk");
  await stage.deliver([second]);
  expect(stage.world.placesOf(second)).toEqual(["/INBOX"]);
});

test("a copy kept elsewhere is no rescue, even once Spam is emptied", async () => {
  const stage = await Stage.trained("imap", ({ world }) => world.createFolder("/Evidence"));
  const bad = spam();
  await stage.deliver([bad]);
  stage.world.copy([bad], "junk", "/Evidence");
  await stage.idle();
  stage.world.itemOf(bad).paths.delete("/Junk");
  await stage.sync("junk");
  await stage.deliver([ham()], "/Evidence");
  expect(await stage.lessonOf(bad)).toBeUndefined();
});

test("a second copy of junked spam is no rescue, even once Spam is emptied", async () => {
  const stage = await Stage.trained();
  const bad = spam();
  await stage.deliver([bad]);
  await stage.deliver([bad]);
  await stage.pass(HOUR_MS);
  stage.world.itemOf(bad).paths.delete("/Junk");
  await stage.sync("junk");
  expect([await stage.lessonOf(bad), stage.world.itemOf(bad).tag]).toEqual([undefined, "unsure"]);
});

test("new spam with the headers of old spam that has left Spam is no rescue", async () => {
  const twin = {
    from: "sales@cheap-pills.example",
    subject: "Twin",
    headers: { "Message-ID": "<twin@far.example>" },
  };
  let first;
  const stage = await Stage.trained("imap", ({ world }) => {
    first = spam({ ...twin, daysAgo: 1 });
    return world.deliver("junk", [first]);
  });
  stage.world.erase([first], "junk");
  await stage.sync("junk");
  const second = spam(twin);
  await stage.deliver([second]);
  expect([stage.world.placesOf(second), await stage.lessonOf(second)]).toEqual([["/Junk"], undefined]);
});

test("spam is moved at once, unless another computer has lately left its tag", async () => {
  const stage = await Stage.trained();
  const { world } = stage;
  const waitsFor = async (sample) => {
    world.timesGivenWay = 0;
    await stage.deliver([sample]);
    expect(world.placesOf(sample)).toEqual(["/Junk"]);
    return world.timesGivenWay;
  };
  expect([await waitsFor(spam()), await waitsFor(spam())]).toEqual([0, 0]);
  const theirs = spam();
  await world.deliver("junk", [theirs]);
  world.itemOf(theirs).tag = "spam";
  await stage.sync("junk");
  expect(await waitsFor(spam())).toBe(1);
  await stage.pass(31 * DAY_MS);
  expect(await waitsFor(spam())).toBe(0);
});
