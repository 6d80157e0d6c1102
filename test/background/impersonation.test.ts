import { DAY_MS } from "../../src/time.ts";
import { BANK, bankNotice, forgedNotice, lookAlikeNotice, pastNotices } from "../support/bank-mail.ts";
import { ham, sent } from "../support/sample-mail.ts";
import { Stage } from "./support/stage.ts";

const withBank = () =>
  Stage.trained("imap", ({ world }) => world.deliver("inbox", pastNotices(), { isRead: true }));
const reportOn = (stage, sample) =>
  stage.ask.describeMessage(stage.idOf(sample, stage.world.placesOf(sample)[0]));

test.each([
  ["failedChecks", forgedNotice],
  ["lookAlike", lookAlikeNotice],
])("a copy with %s is tagged, names the usual address, and is never learned by habit", async (kind, make) => {
  const stage = await withBank();
  const copy = make();
  await stage.deliver([copy], "inbox", { isRead: true });
  expect(stage.world.itemOf(copy).tag).toBe("unsure");
  expect(await reportOn(stage, copy)).toMatchObject({
    warnings: [{ kind, usual: BANK }],
    onArrival: { warned: [kind] },
  });
  const { headerMessageId } = stage.world.itemOf(copy).header;
  await stage.deliver(
    [sent({ headers: { To: "desk@sign-in-now.example", "In-Reply-To": `<${headerMessageId}>` } })],
    "sent",
  );
  stage.now += 4 * DAY_MS;
  await stage.ring("tidy");
  expect(await stage.lessonOf(copy)).toBeUndefined();
  expect(await stage.store.correspondents.keys()).not.toContain("desk@sign-in-now.example");
});

test("blocking and marking a forgery leave the real sender as it was", async () => {
  const stage = await withBank();
  await stage.ask.addSenders([BANK], "allow");
  const forgeries = [forgedNotice(), forgedNotice(), forgedNotice()];
  await stage.deliver(forgeries);
  await stage.ask.ruleOnSenders(
    forgeries.map((sample) => stage.idOf(sample, "inbox")),
    "block",
  );
  expect(await stage.ask.getSenders()).toMatchObject([{ pattern: BANK, kind: "allow", enabled: true }]);
  await stage.ask.removeSender(BANK);
  const real = bankNotice();
  await stage.deliver([real]);
  expect([...forgeries, real].flatMap((sample) => stage.world.placesOf(sample))).toEqual([
    "/Junk",
    "/Junk",
    "/Junk",
    "/INBOX",
  ]);
  expect(await reportOn(stage, real)).toMatchObject({ judgement: { verdict: "ham" }, warnings: [] });
});

test("one answer says that it is really them, for their next message too", async () => {
  const stage = await withBank();
  const [first, second] = [lookAlikeNotice(), lookAlikeNotice()];
  await stage.deliver([first]);
  await stage.ask.answer([stage.idOf(first, "inbox")], "ham");
  await stage.deliver([second]);
  for (const sample of [first, second])
    expect([(await reportOn(stage, sample)).warnings, stage.world.itemOf(sample).tag]).toEqual([
      [],
      undefined,
    ]);
});

test("a contact is guarded from the moment that they are added", async () => {
  const stage = await Stage.trained();
  stage.world.contacts.push({ name: "Parish Treasurer", address: "accounts@parish.example" });
  stage.world.emit({ type: "contactsChanged" });
  await stage.idle();
  const scam = ham({ from: "Parish Treasurer <office77@mailbox.example>" });
  await stage.deliver([scam]);
  expect((await reportOn(stage, scam)).warnings).toMatchObject([
    { kind: "borrowedName", usual: "accounts@parish.example" },
  ]);
});
