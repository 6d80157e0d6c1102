import { defaultMethod } from "../../src/classifier/default/method.ts";
import { Engine } from "../../src/classifier/engine.ts";
import { read } from "../support/reading.ts";

const engine = new Engine(defaultMethod);

const rule = (pattern, kind, enabled = true) => [pattern, { pattern, kind, enabled }];
const book = {
  rules: new Map([
    rule("shop.example", "block"),
    rule("help@shop.example", "allow"),
    rule("home.example", "block"),
    rule("old@club.example", "allow", false),
  ]),
  ownAddresses: new Set(["me@home.example"]),
  passPhrase: "",
};
const results = (...values) => values.map((value) => `Authentication-Results: mx.home.example; ${value}\n`);

test.each([
  ["a blocked subdomain", "a@news.shop.example", [], false, "block"],
  ["a domain that only ends alike", "a@myshop.example", [], false, undefined],
  ["an allowed address in a blocked domain", "Help <HELP@shop.example>", [], false, "allow"],
  ["an allowed address as a display name", '"<help@shop.example>" <a@far.example>', [], false, undefined],
  ["an allowed address as a bare display name", "help@shop.example <a@far.example>", [], false, undefined],
  ["an acquaintance in a blocked domain", "a@shop.example", [], true, "acquaintance"],
  ["an acquaintance whose entry is switched off", "old@club.example", [], true, undefined],
  ["the user's own address", "me@home.example", [], true, undefined],
  [
    "a fail with a forged pass below it",
    "a@club.example",
    results("dmarc=fail", "dmarc=pass"),
    true,
    undefined,
  ],
  [
    "forwarded mail that DMARC vouches for",
    "a@club.example",
    results("spf=fail; dmarc=pass"),
    true,
    "acquaintance",
  ],
])("%s", async (_, from, headers, isAcquaintance, reason) => {
  const excerpt = await read(`${headers.join("")}From: ${from}\n\nHello`);
  const policy = { ...book, acquaintances: isAcquaintance ? [excerpt.from] : [], trustAcquaintances: true };
  expect(engine.judge(excerpt, policy).ruling?.reason).toBe(reason);
});
