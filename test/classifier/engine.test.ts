import { sumBy } from "es-toolkit";
import { unaidedMethod } from "../../src/classifier/default/method.ts";
import { Engine } from "../../src/classifier/engine.ts";
import { DEFAULT_THRESHOLDS, percentOf } from "../../src/classifier/verdict.ts";
import { read } from "../support/reading.ts";
import { sent, several, spam } from "../support/sample-mail.ts";
import { BANK, engineKnowing, link, mail } from "./senders/post.ts";

const LURE = link("https://far.example/", "https://harbourbank.example/");
const COPIES = {
  "a failed check": () => mail(BANK, { checks: "dmarc=fail" }),
  "a missing pass": () => mail(BANK, { checks: "spf=none" }),
  "a look-alike domain": () => mail("Harbour Bank <alerts@harb0urbank.example>"),
  "a borrowed name": () => mail("Harbour Bank <hb@gmail.com>"),
  "a misleading link": () => mail(BANK, { checks: null, links: LURE }),
  "a foreign Reply-To": () => mail(BANK, { headers: { "Reply-To": "a@far.example" } }),
};

describe.each(Object.keys(COPIES))("a copy with %s", (kind) => {
  const copy = COPIES[kind];
  let engine;
  beforeEach(async () => {
    engine = await engineKnowing(mail(BANK));
  });

  test("is never good, whatever the rules say", async () => {
    const excerpt = await copy();
    const policy = {
      acquaintances: [(await mail(BANK)).from],
      trustAcquaintances: true,
      passPhrase: "statement",
    };
    for (const { verdict, ruling } of [engine.judge(excerpt), engine.judge(excerpt, policy)])
      expect([verdict, ruling]).toEqual(["unsure", undefined]);
  });

  test("does the real sender no harm however often it is marked", async () => {
    for (let count = 0; count < 10; count++) engine.learn({ label: "spam", excerpt: await copy() });
    expect(engine.judge(await mail(BANK))).toMatchObject({ verdict: "ham", warnings: [] });
  });

  test("is accepted once the user says that it is really them, but not for lying in a folder", async () => {
    engine.learn({ label: "ham", excerpt: await copy(), presumed: true });
    expect(engine.judge(await copy()).warnings).toHaveLength(1);
    engine.learn({ label: "ham", excerpt: await copy() });
    expect(engine.judge(await copy())).toMatchObject({ verdict: "ham", warnings: [], isForged: false });
  });
});

test("a message counts as forged when a rule for its address would strike the real sender", async () => {
  const engine = await engineKnowing(mail(BANK));
  const forged = [];
  for (const [kind, copy] of Object.entries(COPIES))
    if (engine.judge(await copy()).isForged) forged.push(kind);
  expect(forged).toEqual(["a failed check", "a missing pass", "a misleading link"]);
});

test("a forgery gets none of the real sender's record, in its score or its explanation", async () => {
  const engine = await engineKnowing(...several(5, () => mail(BANK)));
  const forged = await COPIES["a failed check"]();
  const clues = engine.explain(forged);
  expect(clues.filter(({ token }) => /^(?:sender|from):/.test(token))).toEqual([]);
  expect(sumBy(clues, ({ weight }) => weight)).toBeCloseTo(engine.judge(forged).score);
  expect(engine.score(forged)).toBeGreaterThan(engine.score(await mail(BANK)));
});

test("once a copy is marked, no copy of that sender scores as good mail, and its explanation says why", async () => {
  const engine = await engineKnowing(mail(BANK));
  const policy = { thresholds: { ...DEFAULT_THRESHOLDS, ham: 60 } };
  engine.learn({ label: "spam", excerpt: await COPIES["a failed check"]() });
  const copy = await COPIES["a borrowed name"]();
  const { score } = engine.judge(copy, policy);
  expect(percentOf(score)).toBeCloseTo(policy.thresholds.ham);
  expect(sumBy(engine.explain(copy, policy), ({ weight }) => weight)).toBeCloseTo(score);
});

test("a warning does not keep plain spam out of Junk", async () => {
  const engine = await engineKnowing(mail(BANK));
  const judgement = engine.judge(await read(spam({ from: "Harbour Bank <winner@lucky-draw.example>" }).raw));
  expect(judgement).toMatchObject({ verdict: "spam", warnings: [{ kind: "borrowedName" }], isForged: false });
});

test("a sender whose mail the user keeps again and again becomes known", async () => {
  const engine = await engineKnowing(mail(BANK));
  const copy = COPIES["a borrowed name"];
  for (let count = 0; count < 3; count++)
    engine.learn({ label: "ham", excerpt: await copy(), presumed: true });
  expect(engine.judge(await copy()).warnings).toEqual([]);
});

test("a forgery that lay in a folder before the real sender's mail excuses no other", async () => {
  const engine = await engineKnowing();
  const forged = await COPIES["a failed check"]();
  for (const excerpt of [forged, await mail(BANK)]) engine.learn({ label: "ham", excerpt, presumed: true });
  expect(engine.judge(forged).isForged).toBe(true);
});

test("a forwarder that breaks several senders' checks is excused for all", async () => {
  const forwarded = (from) => mail(from, { checks: "spf=pass smtp.mailfrom=alumni.example; dmarc=fail" });
  const engine = await engineKnowing(mail(BANK), forwarded("a@one.example"), forwarded("a@two.example"));
  expect(engine.judge(await forwarded(BANK)).isForged).toBe(true);
  engine.learn({ label: "ham", excerpt: await forwarded("a@three.example") });
  expect(engine.judge(await forwarded(BANK)).isForged).toBe(false);
});

test("sent mail makes its recipients known, and does not count as learned", async () => {
  const engine = new Engine(unaidedMethod);
  engine.learn({ label: "ham", sent: true, excerpt: await read(sent().raw) });
  expect(engine.judge(await mail("Allotments <a@gmail.com>"))).toMatchObject({
    isTooEarly: true,
    warnings: [{ usual: "plots@allotments.example" }],
  });
  expect(engine.learned).toEqual({ ham: 0, spam: 0 });
});

test("a saved engine judges as the one that was saved", async () => {
  const engine = await engineKnowing(mail(BANK));
  const copy = await COPIES["a borrowed name"]();
  expect(new Engine(engine.method, structuredClone(engine.saved)).judge(copy)).toEqual(engine.judge(copy));
});
