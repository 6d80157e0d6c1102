import { ham } from "../support/sample-mail.ts";
import { ACCOUNT_TYPES } from "./support/fake-account.ts";
import { Stage } from "./support/stage.ts";

const CHOIR = "news@choir.example";
const latest = async (stage) => (await stage.ask.getActivity("", 1)).items[0];
const rulesOf = async (stage) =>
  (await stage.ask.getSenders()).map(
    ({ pattern, kind, enabled }) => `${kind} ${pattern}${enabled ? "" : " off"}`,
  );

async function blockFromMessage(stage) {
  const sample = ham({ from: CHOIR });
  await stage.deliver([sample]);
  await stage.ask.ruleOnSenders([stage.idOf(sample, "inbox")], "block");
  await stage.idle();
  expect([await rulesOf(stage), stage.world.itemOf(sample).isMarkedSpam]).toEqual([[`block ${CHOIR}`], true]);
  return sample;
}

test("one Undo of Block Sender brings back the message and the earlier entry, and takes back the lesson", async () => {
  const stage = await Stage.trained();
  await stage.ask.addSenders([CHOIR], "allow");
  await stage.ask.switchSender(CHOIR, false);
  const sample = await blockFromMessage(stage);
  await stage.ask.undo((await latest(stage)).at);
  expect([await rulesOf(stage), stage.world.placesOf(sample), await stage.lessonOf(sample)]).toEqual([
    [`allow ${CHOIR} off`],
    ["/INBOX"],
    undefined,
  ]);
});

test.each(ACCOUNT_TYPES)("on %s, Ctrl+Z lifts Block Sender", async (type) => {
  const stage = await Stage.trained(type);
  const sample = await blockFromMessage(stage);
  stage.world.undo();
  await stage.sync("inbox", "junk");
  expect([await rulesOf(stage), await stage.lessonOf(sample)]).toEqual([[], undefined]);
});

test("Block Sender on a message that is already answered for can be undone, and leaves that answer", async () => {
  const stage = await Stage.trained();
  const sample = ham({ from: CHOIR });
  await stage.deliver([sample]);
  await stage.ask.answer([stage.idOf(sample, "inbox")], "spam");
  await stage.idle();
  await stage.ask.ruleOnSenders([stage.idOf(sample, "junk")], "block");
  await stage.ask.undo((await latest(stage)).at);
  expect([await rulesOf(stage), await stage.lessonOf(sample)]).toEqual([[], "user spam"]);
});

test("pasted and removed entries are undone from the latest back, and never over a later decision", async () => {
  const stage = await Stage.trained();
  await stage.ask.addSenders(["*.top", "shop.example"], "block");
  const blocking = await latest(stage);
  await stage.ask.addSenders(["shop.example"], "allow");
  const allowing = await latest(stage);
  await stage.ask.removeSender("shop.example");
  await expect(stage.ask.undo(allowing.at)).rejects.toMatchObject({ key: "errorRuledSince" });
  await stage.ask.undo((await latest(stage)).at);
  expect(await rulesOf(stage)).toEqual(["block *.top", "allow shop.example"]);
  await stage.ask.undo(blocking.at);
  expect(await rulesOf(stage)).toEqual(["allow shop.example"]);
});

test("an ending blocks every address under it, in either spelling, and no other", async () => {
  const stage = await Stage.trained();
  await stage.ask.addSenders(["*.top", "*.рф"], "block");
  const senders = ["a@mail.shop.top", "a@xn--e1afmkfd.xn--p1ai", "top@top.example", "a@shop.laptop"];
  const samples = senders.map((from) => ham({ from }));
  await stage.deliver(samples);
  expect(samples.flatMap((sample) => stage.world.placesOf(sample))).toEqual([
    "/Junk",
    "/Junk",
    "/INBOX",
    "/INBOX",
  ]);
});

test("entries that cover more than the user may mean are named before they are made", async () => {
  const stage = await Stage.trained("imap", ({ world }) =>
    world.deliver("inbox", [ham({ from: "desk@made-up-library.ru", daysAgo: 5 })], { isRead: true }),
  );
  const patterns = ["gmail.com", "one@gmail.com", "home.example", "shop.example", "*.ru", "*.top"];
  expect(await stage.ask.checkSenders(patterns, "block")).toEqual([
    { pattern: "gmail.com", kind: "freeMail" },
    { pattern: "home.example", kind: "ownDomain" },
    { pattern: "*.ru", kind: "goodSenders", count: 1 },
  ]);
  expect((await stage.ask.checkSenders(patterns, "allow")).map(({ pattern }) => pattern)).toEqual([
    "gmail.com",
    "*.ru",
    "*.top",
  ]);
});
