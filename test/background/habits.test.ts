import { DAY_MS } from "../../src/time.ts";
import { ham, sent, spam } from "../support/sample-mail.ts";
import { Stage } from "./support/stage.ts";

const ASKED = { "Message-ID": "<asked@far.example>" };
const SELLER = "sales@far.example";
const TAG_ALL = { thresholds: { ham: 1e-30, spam: 100 - 1e-12 } };
const reply = (changes = {}) =>
  sent({ ...changes, headers: { To: SELLER, "In-Reply-To": ASKED["Message-ID"], ...changes.headers } });

async function isTrusted(stage) {
  const next = spam({ from: SELLER });
  await stage.deliver([next]);
  const { judgement } = await stage.ask.describeMessage(stage.idOf(next, stage.world.placesOf(next)[0]));
  return judgement.ruling?.reason === "acquaintance";
}

test("a reply teaches that the message is good, and its recipient is trusted", async () => {
  const stage = await Stage.trained();
  const asked = ham({ from: SELLER, headers: ASKED });
  await stage.deliver([asked]);
  await stage.deliver([reply()], "sent");
  expect([await stage.lessonOf(asked), await isTrusted(stage)]).toEqual(["habit ham", true]);
});

const NO_LETTERS = [
  ["unsubscribe me", { body: "Unsubscribe me please.\r\n\r\n> Our offer" }],
  ["a request to stop, in German", { subject: "Abmelden", body: "Bitte." }],
  ["an automatic reply", { headers: { "Auto-Submitted": "auto-replied" } }],
  ["an absence note without the header", { subject: "Out of office: Hello" }],
  [
    "a read receipt",
    { headers: { "Content-Type": "multipart/report; report-type=disposition-notification" } },
  ],
];

test.each(NO_LETTERS)("%s teaches nothing and trusts nobody", async (_, changes) => {
  const stage = await Stage.trained();
  const asked = ham({ from: SELLER, headers: ASKED });
  await stage.deliver([asked]);
  await stage.deliver([reply(changes)], "sent");
  expect([await stage.lessonOf(asked), await isTrusted(stage)]).toEqual([undefined, false]);
});

test.each(NO_LETTERS)("nor does %s from before the install", async (_, changes) => {
  let old;
  const stage = await Stage.trained("imap", ({ world }) => {
    old = reply({ ...changes, daysAgo: 90 });
    return world.deliver("sent", [old]);
  });
  expect([await stage.lessonOf(old), await isTrusted(stage)]).toEqual([undefined, false]);
});

test("an old letter gives trust even if an automatic reply came after it", async () => {
  const stage = await Stage.trained("imap", ({ world }) =>
    world.deliver("sent", [
      reply({ daysAgo: 90 }),
      reply({ daysAgo: 9, headers: { "Auto-Submitted": "auto-replied" } }),
    ]),
  );
  expect(await isTrusted(stage)).toBe(true);
});

test("words about unsubscribing in what is quoted do not spoil a reply", async () => {
  const stage = await Stage.trained();
  await stage.deliver([reply({ body: "Yes, count me in.\r\n\r\n> To unsubscribe, write to us." })], "sent");
  expect(await isTrusted(stage)).toBe(true);
});

test.each([
  ["junked", async () => {}],
  ["from a blocked domain", (stage) => stage.ask.addSenders(["far.example"], "block")],
  ["only tagged", (stage) => stage.ask.changeSettings(TAG_ALL)],
])("no reply in any words vouches for spam that is %s", async (_, prepare) => {
  const stage = await Stage.trained();
  await prepare(stage);
  const bad = spam({ from: SELLER, headers: ASKED });
  await stage.deliver([bad]);
  await stage.deliver([reply({ body: "Who gave you my name?" })], "sent");
  expect([await stage.lessonOf(bad), await isTrusted(stage)]).toEqual([undefined, false]);
});

test("a forward to an abuse desk teaches nothing, now or from before the install", async () => {
  const forward = (daysAgo) =>
    reply({ daysAgo, headers: { To: "abuse@bank.example", "X-Forwarded-Message-Id": ASKED["Message-ID"] } });
  let old;
  const stage = await Stage.trained("imap", ({ world }) => {
    old = forward(9);
    return world.deliver("sent", [old]);
  });
  const phish = ham({ from: SELLER, headers: ASKED });
  await stage.deliver([phish]);
  await stage.deliver([forward(0)], "sent");
  expect([await stage.lessonOf(old), await stage.lessonOf(phish)]).toEqual([undefined, undefined]);
});

test("mail that is opened and left for days is learned as good, unless it is more likely spam", async () => {
  const stage = await Stage.trained();
  await stage.ask.changeSettings(TAG_ALL);
  const [good, suspect] = [ham(), spam()];
  await stage.deliver([good, suspect], "inbox", { isRead: true });
  stage.now += DAY_MS;
  await stage.ring("tidy");
  expect(await stage.lessonOf(good)).toBeUndefined();
  stage.now += 3 * DAY_MS;
  await stage.ring("tidy");
  expect([await stage.lessonOf(good), await stage.lessonOf(suspect)]).toEqual(["habit ham", undefined]);
  expect([good, suspect].map((sample) => stage.world.itemOf(sample).tag)).toEqual([undefined, "unsure"]);
});
