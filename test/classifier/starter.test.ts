import { createHash } from "node:crypto";
import { sumBy } from "es-toolkit";
import { SLOT_COUNT } from "../../src/classifier/default/features.ts";
import { defaultMethod } from "../../src/classifier/default/method.ts";
import { VERSION } from "../../src/classifier/default/version.ts";
import { Engine } from "../../src/classifier/engine.ts";
import { encodeWeight, WEIGHT_OF } from "../../src/classifier/starter/encoding.ts";
import starter from "../../src/classifier/starter/weights.json";
import { cjkHam } from "../support/cjk-mail.ts";
import { read } from "../support/reading.ts";
import { compose, ham, several } from "../support/sample-mail.ts";

// A model wrote this mail.
const mail = (from, subject, body, headers = {}) =>
  read(
    compose({
      from,
      subject,
      body,
      headers: { Received: undefined, Date: undefined, "Message-ID": "<1@a.example>", ...headers },
    }).raw,
  );
const SCAM = `Dear friend, I am the manager of a bank and have a business proposal of 12 million dollars for you.
Kindly reply with your full name and bank details to claim the fund. This transaction is 100% risk free.`;
const NOTE = `Thanks for the draft. I think the second part reads well, but we should move the table to the end.
Could we go through it on Thursday, before the others get back from the workshop?`;
const scam = (from = "Mr John <john771@gmail.com>", end = "") =>
  mail(from, "URGENT BUSINESS PROPOSAL", SCAM + end);
const note = (from = "Eva <eva@work.example>", end = "") => mail(from, "Re: the draft", NOTE + end);

test("it judges from the first message, and its clues add up to the score", async () => {
  const engine = new Engine(defaultMethod);
  expect(engine.judge(await note()).verdict).toBe("ham");
  const { verdict, score } = engine.judge(await scam());
  expect(verdict).toBe("spam");
  expect(sumBy(engine.explain(await scam()), ({ weight }) => weight)).toBeCloseTo(score, 6);
});

test.each([
  ["ham", scam],
  ["spam", note],
])("one answer of %s overrules it, for a near copy from elsewhere", async (label, make) => {
  const engine = new Engine(defaultMethod);
  engine.learn({ label, excerpt: await make("a@one.example") });
  expect(engine.judge(await make("b@two.example", " Today.")).verdict).toBe(label);
});

test("after one Not Spam it junks nothing from that sender", async () => {
  const engine = new Engine(defaultMethod);
  engine.learn({ label: "ham", excerpt: await note("Mr John <john771@gmail.com>") });
  const { verdict, score } = engine.judge(await scam());
  expect(verdict).not.toBe("spam");
  expect(sumBy(engine.explain(await scam()), ({ weight }) => weight)).toBeCloseTo(score, 6);
});

const PASTED = `${NOTE}\n${several(20, () => ham().raw.split("\r\n\r\n")[1]).join("")}`;

test.each([
  ["after", `${SCAM}\n${PASTED}`],
  ["before", `${PASTED.slice(0, 1500)}\n${SCAM} ${SCAM}`],
])("good text pasted %s a scam does not excuse it, and the clues are the scam's", async (_, text) => {
  const engine = new Engine(defaultMethod);
  const excerpt = await mail("Mr John <john771@gmail.com>", "URGENT BUSINESS PROPOSAL", text);
  const { verdict, score } = engine.judge(excerpt);
  const clues = engine.explain(excerpt);
  expect(verdict).toBe("spam");
  expect(sumBy(clues, ({ weight }) => weight)).toBeCloseTo(score, 6);
  expect(clues.map(({ token }) => token)).toEqual(expect.arrayContaining(["bank", "kindly"]));
  expect(clues.map(({ token }) => token)).not.toContain("");
});

test("a known sender's message is judged whole, whatever it quotes", async () => {
  const engine = new Engine(defaultMethod);
  engine.learn({ label: "ham", excerpt: await note() });
  const excerpt = await mail("Eva <eva@work.example>", "Is this real?", `${SCAM}\n${PASTED}`);
  expect(engine.judge(excerpt).verdict).toBe("ham");
});

test("it leans against no good mail for its script", async () => {
  const engine = new Engine(defaultMethod);
  for (const { from, subject, body } of several(30, cjkHam))
    expect(engine.judge(await mail(from, subject, body)).score).toBeLessThan(0);
});

test("a weight keeps its sign and size as one character that JSON does not escape", () => {
  for (const weight of several(201, (index) => (index - 100) / 100)) {
    const character = encodeWeight(weight);
    expect(JSON.stringify(character)).toHaveLength(3);
    expect(Math.abs(WEIGHT_OF[character.charCodeAt(0)] - weight)).toBeLessThan(0.025);
  }
});

test("it was built for this version of the method", () => {
  expect([starter.version, starter.weights.length]).toEqual([VERSION, SLOT_COUNT]);
});

/** When this fails, raise VERSION, run `npm run starter`, and add a line. Never change a line that was released. */
const DIGESTS = {
  "default-6 starter-fcf3978a4c54 senders-5": "bc9985e19fb6",
};

test("tokens and scores change only with the version", async () => {
  const html = `<p>Get <b>FREE</b> v1agra 激安</p><p hidden>salt</p><a href="http://far.example/a">shop.example</a>`;
  const headers = { "Content-Type": "text/html; charset=utf-8", "X-Spam-Flag": "YES", "X-Relay": "mx 4" };
  const lessons = [];
  for (let number = 0; number < 6; number++) {
    const presumed = number < 4;
    lessons.push(
      { label: "ham", presumed, excerpt: await note(`eva${number % 3}@work.example`, ` ${number}`) },
      {
        label: "spam",
        presumed,
        excerpt: await mail(`Shop <s${number}@shop.example>`, "Sale!", html, headers),
      },
      { label: "spam", presumed, excerpt: await scam(`j${number}@far.example`) },
    );
  }
  const engine = new Engine(defaultMethod);
  const digest = createHash("sha256");
  for (const lesson of lessons) {
    digest.update(`${defaultMethod.tokens(lesson.excerpt)} ${engine.score(lesson.excerpt).toFixed(3)}`);
    engine.learn(lesson);
  }
  const version = Engine.versionFor(defaultMethod);
  expect({ [version]: digest.digest("hex").slice(0, 12) }).toEqual({ [version]: DIGESTS[version] });
});
