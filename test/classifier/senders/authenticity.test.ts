import { defaultMethod } from "../../../src/classifier/default/method.ts";
import { Engine } from "../../../src/classifier/engine.ts";
import { authenticityOf } from "../../../src/classifier/senders/authenticity.ts";
import { casesIn } from "../../support/cases.ts";
import { read } from "../../support/reading.ts";

const engine = new Engine(defaultMethod);

test.each(casesIn("senders"))("%s", async (name, bytes) => {
  const usual = "bob@friend.example";
  const policy = { acquaintances: [{ name: "Bob", address: usual }], trustAcquaintances: true };
  const { verdict, isForged, warnings } = engine.judge(await read(bytes), policy);
  expect({ verdict, isForged, warnings }).toEqual(
    name.startsWith("genuine")
      ? { verdict: "ham", isForged: false, warnings: [] }
      : { verdict: "unsure", isForged: true, warnings: [{ kind: "failedChecks", usual }] },
  );
});

const by = (host) => `Received: from somewhere.example by ${host}`;
const report = (text) => `Authentication-Results: ${text}`;
const OWN = by("mx.home.example");
const PASS = "dkim=pass header.d=mail.friend.example";

test.each([
  [
    "a pass just below the provider's hop",
    [by("2001:db8::1"), OWN, report(`mx.home.example; ${PASS}`)],
    "vouched",
  ],
  [
    "a nameless pass between the provider's hops",
    [OWN, by("a.sister.example"), report(PASS), OWN],
    "vouched",
  ],
  ["another's pass just below the provider's hop", [OWN, report(`far.example; ${PASS}`)], "unchecked"],
  ["another's failure there", [OWN, report("sister.example; dmarc=fail")], "failed"],
  ["a pass below another's hop", [OWN, by("far.example"), report(`mx.home.example; ${PASS}`)], "unchecked"],
  [
    "a failure below another's hop",
    [OWN, by("list.example"), report("list.example; dmarc=fail")],
    "unchecked",
  ],
  [
    "a pass that follows a full report",
    [OWN, report("mx.home.example; spf=fail; dkim=none"), report("mx.home.example; dmarc=pass")],
    "failed",
  ],
  [
    "a pass that repeats a check",
    [OWN, report("mx.home.example; dkim=none"), report(`mx.home.example; ${PASS}`)],
    "unvouched",
  ],
  [
    "a pass below a failure of SPF",
    ["Received-SPF: fail", OWN, report("mx.home.example; dmarc=pass")],
    "failed",
  ],
  [
    "a failure at the provider's earlier hop",
    [report("mx.home.example; dkim=none"), OWN, report("mx.home.example; dmarc=fail"), OWN],
    "failed",
  ],
  ["a pass for another site", [report("mx.home.example; dkim=pass header.d=far.example")], "unvouched"],
  ["a signature that survives forwarding", [report(`mx.home.example; spf=fail; ${PASS}`)], "vouched"],
  ["a soft failure", [report("mx.home.example; spf=softfail")], "doubtful"],
  ["a name server that did not answer", [report("mx.home.example; dkim=temperror")], "unchecked"],
])("%s", async (_, headers, standing) => {
  expect(authenticityOf(await read(`${headers.join("\n")}\nFrom: bob@friend.example\n\nx`)).standing).toBe(
    standing,
  );
});
