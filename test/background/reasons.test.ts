import { DAY_MS } from "../../src/time.ts";
import { BANK, bankNotice, forgedNotice, lookAlikeNotice, pastNotices } from "../support/bank-mail.ts";
import { compose, ham, several, spam } from "../support/sample-mail.ts";
import { Stage } from "./support/stage.ts";

const withBank = () =>
  Stage.trained("imap", ({ world }) => world.deliver("inbox", pastNotices(), { isRead: true }));
const idOf = (stage, sample) => stage.idOf(sample, stage.world.placesOf(sample)[0]);
const confirmed = (domain) => ({
  "Authentication-Results": `mx.home.example; dmarc=pass header.from=${domain}`,
});

async function reportOn(stage, sample) {
  await stage.deliver([sample]);
  return stage.ask.describeMessage(idOf(stage, sample));
}

const reassures = ({ kind, side, ham, ruling }) =>
  side === "ham" || ham > 0 || kind === "confirmed" || (ruling && ruling.reason !== "block");

test("a familiar sender's mail gives their count, without the message itself or forgeries, and the confirmation", async () => {
  const stage = await withBank();
  const [forgery, real] = [forgedNotice(), bankNotice()];
  await stage.deliver([forgery, real]);
  await stage.ask.answer([idOf(stage, forgery)], "spam");
  await stage.ask.answer([idOf(stage, real)], "ham");
  const { reasons } = await stage.ask.describeMessage(idOf(stage, real));
  expect(reasons.length).toBeLessThanOrEqual(3);
  expect(reasons.slice(0, 2)).toEqual([
    { kind: "history", ham: 6, spam: 0 },
    { kind: "confirmed", site: "harbourbank.example" },
  ]);
});

test.each([
  ["forged", forgedNotice],
  ["look-alike", lookAlikeNotice],
])(
  "a %s copy of good mail gets its warning and nothing in its favour, though the sender is allowed",
  async (_, make) => {
    const stage = await withBank();
    await stage.ask.addSenders([BANK], "allow");
    const { reasons } = await reportOn(stage, make());
    expect(reasons[0]).toMatchObject({ kind: "warning", warning: { usual: BANK } });
    expect(reasons.filter(reassures)).toEqual([]);
  },
);

test("a stranger's good-looking mail is said to be a stranger's, and a passed check is not held in its favour", async () => {
  const stage = await Stage.trained();
  const { judgement, reasons } = await reportOn(
    stage,
    ham({ from: "desk@new.example", headers: confirmed("new.example") }),
  );
  expect(judgement.verdict).toBe("ham");
  expect(reasons.map(({ kind }) => kind)).not.toContain("confirmed");
  expect(reasons.at(-1)).toEqual({ kind: "firstMail" });
});

test("a stranger's mail that fails its checks says so, and nothing in its favour", async () => {
  const stage = await Stage.trained();
  const headers = { "Authentication-Results": "mx.home.example; dmarc=fail" };
  const { reasons } = await reportOn(stage, ham({ from: "desk@new.example", headers }));
  expect(reasons[0]).toEqual({ kind: "checks" });
  expect(reasons.filter(reassures)).toEqual([]);
});

test("spam is explained by words that it holds, and its details hold no raw tokens", async () => {
  const stage = await Stage.trained();
  const sample = spam({ from: "x7@new.example", headers: confirmed("new.example") });
  const { reasons, clues } = await reportOn(stage, sample);
  expect(reasons.filter(reassures)).toEqual([]);
  expect(reasons.find(({ topic }) => topic === "wording").examples).toHaveLength(3);
  for (const example of clues.flatMap(({ examples }) => examples)) {
    expect(example).not.toMatch(/\d|:/);
    expect(sample.raw.toLowerCase().replace(/\W+/g, " ")).toContain(
      example.toLowerCase().replace(/\W+/g, " "),
    );
  }
});

test("a word is called common only if the user's other mail holds it", async () => {
  const stage = await Stage.trained();
  const body =
    "Kindly wire the beneficiary payment. Guaranteed lottery winnings await, esteemed consignment owner!";
  const { reasons, clues } = await reportOn(stage, compose({ from: "x7@new.example", subject: "Hi", body }));
  expect(clues.find(({ topic }) => topic === "wording").examples.length).toBeGreaterThan(1);
  expect(reasons.find(({ topic }) => topic === "wording").examples).toEqual(["guaranteed"]);
});

test("a near copy names the day of the answer for its original, and not of a later one", async () => {
  const stage = await Stage.trained();
  const body = `The minutes of our last meeting are in the shared folder. Could we move the review to Thursday afternoon?
    Quillon marmalade tessellates beside vermilion harpsichords, whereupon zealous otters juggle nutmeg parasols.`;
  const [original, copy] = several(2, (index) =>
    compose({ from: `desk@agency${index}.example`, subject: "Notes from Tuesday", body }),
  );
  const other = ham();
  await stage.deliver([original, other]);
  const answeredAt = stage.now;
  await stage.ask.answer([idOf(stage, original)], "spam");
  await stage.pass(2 * DAY_MS);
  await stage.ask.answer([idOf(stage, other)], "spam");
  const { reasons } = await reportOn(stage, copy);
  expect(reasons).toContainEqual({
    kind: "nearCopy",
    side: "spam",
    answeredAt: expect.closeTo(answeredAt, -2),
  });
});

test("a rule is the whole reason", async () => {
  const stage = await Stage.trained();
  await stage.ask.addSenders(["choir.example"], "block");
  expect((await reportOn(stage, ham({ from: "news@choir.example" }))).reasons).toEqual([
    { kind: "ruling", ruling: { reason: "block", pattern: "choir.example" } },
  ]);
});
