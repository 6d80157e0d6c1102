import { DAY_MS, MINUTE_MS } from "../../src/time.ts";
import { forgedNotice, lookAlikeNotice, pastNotices } from "../support/bank-mail.ts";
import { ham, several, spam, stranger } from "../support/sample-mail.ts";
import { Stage } from "./support/stage.ts";

const waiting = async (stage) => (await stage.ask.getStatus()).waiting;
const placesOf = (stage, sample) => stage.world.placesOf(sample).map((path) => path.slice(1).toLowerCase());
const subjectsOf = (messages) => messages.map(({ subject }) => subject).sort();

/** Two spam lay in the Inbox at the install, one of them unread, and a good message lay in Spam. */
async function withStrays(type = "imap") {
  const strays = {};
  const stage = await Stage.trained(type, async ({ world }) => {
    strays.read = spam({ from: "deals@bazaar.example", daysAgo: 4 });
    strays.unread = spam({ daysAgo: 3 });
    strays.good = ham({ daysAgo: 2 });
    await world.deliver("inbox", [strays.read], { isRead: true });
    await world.deliver("inbox", [strays.unread, ham({ daysAgo: 1 })]);
    await world.deliver("junk", [strays.good]);
  });
  return { stage, ...strays };
}

test.each(["imap", "local"])(
  "%s: one button settles the mail that was in the wrong place, and one Undo takes it back",
  async (type) => {
    const { stage, read, unread, good } = await withStrays(type);
    const placesOfAll = () => [read, unread, good].flatMap((sample) => placesOf(stage, sample));
    const lessonsOfAll = () => Promise.all([read, unread, good].map((sample) => stage.lessonOf(sample)));
    const [offers, lessons] = [await stage.ask.getOffers(), await lessonsOfAll()];
    expect(offers).toMatchObject([
      { subject: good.subject, looksLike: "ham", isSure: true },
      { subject: unread.subject, looksLike: "spam", isSure: true },
      { subject: read.subject, looksLike: "spam", address: "deals@bazaar.example" },
    ]);
    expect(placesOfAll()).toEqual(["inbox", "inbox", "junk"]);
    expect(
      (await stage.ask.getScores()).history.filter(({ label, score }) => label === "ham" && score > 0),
    ).toEqual([]);

    const settlement = await stage.ask.settleOffers(offers.slice(0, 2), offers.slice(2));
    await stage.idle();
    expect(placesOfAll()).toEqual(["inbox", "junk", "inbox"]);
    expect(await lessonsOfAll()).toEqual([lessons[0], "user spam", "user ham"]);
    expect(await waiting(stage)).toEqual({ unsure: 0, offers: 0 });

    await stage.ask.undoSettlement(settlement);
    await stage.idle();
    expect(placesOfAll()).toEqual(["inbox", "inbox", "junk"]);
    expect(await lessonsOfAll()).toEqual(lessons);
    expect(subjectsOf(await stage.ask.getOffers())).toEqual(subjectsOf(offers));
    expect(await waiting(stage)).toEqual({ unsure: 0, offers: 3 });
  },
);

test("what the user left where it is, is not offered again, even after a restart", async () => {
  const { stage } = await withStrays();
  await stage.ask.settleOffers([], await stage.ask.getOffers());
  stage.stop();
  await stage.idle();
  await stage.ring("tidy");
  expect(await stage.ask.getOffers()).toEqual([]);
});

test("an offer ends when its message is answered for or deleted, and after a month", async () => {
  const { stage, read, unread } = await withStrays();
  await stage.ask.answer([stage.idOf(read, "inbox")], "ham");
  stage.world.drag([unread], "inbox", "trash");
  await stage.idle();
  expect(await waiting(stage)).toEqual({ unsure: 0, offers: 1 });
  await stage.pass(32 * DAY_MS);
  expect(await waiting(stage)).toEqual({ unsure: 0, offers: 0 });
});

test("good mail that the provider puts in Spam is offered unasked, and stays there meanwhile", async () => {
  const stage = await Stage.trained();
  const good = ham();
  await stage.world.deliver("junk", [good, ...several(3, () => spam())]);
  await stage.pass(5 * MINUTE_MS);
  expect(await waiting(stage)).toEqual({ unsure: 0, offers: 1 });
  expect(await stage.ask.getOffers()).toMatchObject([{ subject: good.subject, looksLike: "ham" }]);
  expect(placesOf(stage, good)).toEqual(["junk"]);
});

test("so is the first mail in a Spam folder that was empty at the install", async () => {
  const stage = await Stage.trained("imap", ({ world, past }) => world.erase(past.spam, "junk"));
  const good = ham({ daysAgo: 1 });
  await stage.deliver([good], "junk");
  expect(subjectsOf(await stage.ask.getOffers())).toEqual([good.subject]);
});

test("a scam in Spam that copies good mail is never offered", async () => {
  const stage = await Stage.trained("imap", ({ world }) =>
    world.deliver("inbox", pastNotices(), { isRead: true }),
  );
  await stage.deliver([forgedNotice(), lookAlikeNotice()], "junk");
  await stage.ring("tidy");
  expect(await stage.ask.getOffers()).toEqual([]);
});

test("of two messages in Spam with the same headers, only the good one is offered", async () => {
  const stage = await Stage.trained();
  const good = ham();
  const [head] = good.raw.split("\r\n\r\n");
  const twin = { ...good, raw: `${head}\r\n\r\n${spam().raw.split("\r\n\r\n")[1].repeat(5)}` };
  await stage.deliver([twin], "junk");
  await stage.ask.answer([stage.idOf(twin, "junk")], "spam");
  await stage.ask.addSenders([/<(.*)>/.exec(/From: .*/.exec(head)[0])[1]], "allow");
  await stage.deliver([good], "junk");
  await stage.ring("tidy");
  expect((await stage.ask.getOffers()).map(({ id }) => id)).toEqual([stage.idOf(good, "junk")]);
});

test("once the user rescues a message, Thresher's other catches from that sender are offered", async () => {
  const stage = await Stage.trained();
  const caught = several(2, () => stranger({ from: "news@loud-shop.example" }));
  await stage.ask.addSenders(["news@loud-shop.example"], "block");
  await stage.deliver([...caught, spam()]);
  expect(await stage.ask.getOffers()).toEqual([]);
  await stage.ask.ruleOnSenders([stage.idOf(caught[0], "junk")], "allow");
  await stage.pass(5 * MINUTE_MS);
  expect(subjectsOf(await stage.ask.getOffers())).toEqual([caught[1].subject]);
});

test("neither a wake nor a check reads Spam again", async () => {
  const stage = await Stage.trained();
  const bad = spam();
  await stage.deliver([bad]);
  const readsOf = () => [bad, ...stage.past.spam].map((sample) => stage.world.itemOf(sample).reads);
  const before = readsOf();
  stage.stop();
  await stage.idle();
  await stage.pass(5 * MINUTE_MS);
  expect(readsOf()).toEqual(before);
});

describe("Review", () => {
  async function withUnsure(count) {
    const stage = await Stage.trained();
    await stage.ask.changeSettings({ thresholds: { ham: 1e-30, spam: 100 - 1e-12 } });
    const odd = several(count, () => stranger());
    await stage.deliver(odd);
    return { stage, odd };
  }

  test("takes an answer, its Undo and another answer, though the message's id changes", async () => {
    const { stage, odd } = await withUnsure(1);
    const [item] = await stage.ask.getReview();
    expect(item).toMatchObject({ subject: odd[0].subject, place: expect.stringContaining(" › ") });
    const entry = await stage.ask.answerListed(item, "spam");
    await stage.idle();
    expect([placesOf(stage, odd[0]), await waiting(stage)]).toEqual([["junk"], { unsure: 0, offers: 0 }]);
    await stage.ask.undo(entry);
    await stage.idle();
    expect([placesOf(stage, odd[0]), await waiting(stage)]).toEqual([["inbox"], { unsure: 1, offers: 0 }]);
    await stage.ask.answerListed(item, "ham");
    expect(await stage.lessonOf(odd[0])).toBe("user ham");
  });

  test("and the count agree on mail that was deleted or lost its tag", async () => {
    const { stage, odd } = await withUnsure(3);
    stage.world.drag([odd[0]], "inbox", "trash");
    stage.world.itemOf(odd[1]).tag = undefined;
    await stage.idle();
    expect(subjectsOf(await stage.ask.getReview())).toEqual([odd[2].subject]);
    expect(await waiting(stage)).toEqual({ unsure: 1, offers: 0 });
  });
});
