import { BANK, engineKnowing, FRIEND, link, mail, passFor } from "./post.ts";

const USUAL = "alerts@harbourbank.example";
const LIST = { "List-Id": "Plots <plots.lists.example>", "List-Post": "<mailto:plots@lists.example>" };
const VIA_LIST = "spf=pass smtp.mailfrom=lists.example; dmarc=fail";
const SHOWN = "https://www.harbourbank.example/login";
let engine;

beforeAll(async () => {
  engine = await engineKnowing(
    mail(BANK, {
      links: link("https://harbourcards.example/", "Cards") + link("https://clicks.example/1", SHOWN),
    }),
    mail(FRIEND),
    ...["Rota Keeper", "Key Holder", "Seed Buyer"].map((name) => mail(`${name} <notices@forum.example>`)),
    mail("Parcelo <track@parcelo.example>"),
    mail("図書 係 <desk@toshokan.example>"),
    mail("Forum <notices@forum.example>", { headers: { "Reply-To": "member@one.example" } }),
    mail("Plot Holder <holder@plots.example>", { headers: LIST, checks: VIA_LIST }),
  );
});

const warningsOf = async (excerpt, policy) => engine.judge(await excerpt, policy).warnings;

test.each([
  ["swapped letters", "a@harbuorbank.example"],
  ["a doubled letter", "a@harbourbannk.example"],
  ["a changed letter", "a@harbourbamk.example"],
  ["a digit", "a@harb0urbank.example"],
  ["a Cyrillic letter", "a@h\u0430rbourbank.example"],
  ["the same in punycode", `a@${new URL("http://h\u0430rbourbank.example").host}`],
  ["an added lure", "a@harbourbank-secure.example"],
  ["any added word, with the same mailbox", "Statements <alerts@myharbourbank.example>"],
  ["another ending, with the same name", "Harbour Bank <a@harbourbank.test>"],
  ["the known domain as a subdomain", "a@harbourbank.example.far.example"],
])("warns of a domain with %s", async (_, from) => {
  const excerpt = await mail(from);
  expect(await warningsOf(excerpt)).toEqual([
    { kind: "lookAlike", usual: USUAL, address: excerpt.from.address },
  ]);
});

test.each([
  ["Harbour Bank", USUAL],
  ["HARBOURBANK Support Team", USUAL],
  ["H\u0430rbour B\u200bank", USUAL],
  ["H a r b o u r B a n k", USUAL],
  ["Harbour Bank Fraud Prevention", USUAL],
  [USUAL, USUAL],
  ["Parcelo Redelivery", "track@parcelo.example"],
  ["Warden, Garden", "warden@gmail.com"],
  ["Garden Warden (urgent)", "warden@gmail.com"],
  ["図書係", "desk@toshokan.example"],
])("warns of the name %s before a foreign address", async (name, usual) => {
  const address = "someone@gmail.com";
  expect(await warningsOf(mail(`"${name}" <${address}>`))).toEqual([
    { kind: "borrowedName", usual, name, address },
  ]);
});

test.each([
  ["a failed check", BANK, { checks: "dmarc=fail" }, { kind: "failedChecks" }],
  [
    "a failed check of another mailbox",
    "boss@harbourbank.example",
    { checks: "dmarc=fail" },
    { kind: "failedChecks" },
  ],
  [
    "a failed check under a copied List-Id",
    BANK,
    { checks: "spf=pass smtp.mailfrom=far.example; dmarc=fail", headers: LIST },
    { kind: "failedChecks" },
  ],
  ["a missing pass", BANK, { checks: passFor("far.example").split(";")[0] }, { kind: "unvouched" }],
  [
    "a link that leads elsewhere",
    "a@far.example",
    { links: link("https://far.example/", SHOWN) },
    { kind: "misleadingLink", shown: "harbourbank.example", target: "far.example" },
  ],
  [
    "a link that only mentions the site",
    "a@far.example",
    { links: link(`https://far.example/?u=${SHOWN}`, "harbourbank.example") },
    { kind: "misleadingLink", target: "far.example" },
  ],
  [
    "a link that a gateway has wrapped",
    "a@far.example",
    { links: link("https://urldefense.com/v3/__https://far.example/__;x", SHOWN) },
    { kind: "misleadingLink", target: "far.example" },
  ],
  [
    "a stranger's Reply-To",
    BANK,
    { headers: { "Reply-To": "a@far.example" } },
    { kind: "foreignReplyTo", address: "a@far.example" },
  ],
])("warns of %s", async (_, from, options, warning) => {
  expect(await warningsOf(mail(from, options))).toMatchObject([{ ...warning, usual: USUAL }]);
});

test.each([
  ["a stranger", "Farm Shop <a@farm.example>", {}],
  ["a stranger who fails the checks", "a@farm.example", { checks: "dmarc=fail" }],
  ["someone in whose name a service has written", "Rota Keeper <rk@job.example>", {}],
  ["a name that is only a role", "Customer Support <a@farm.example>", {}],
  ["another mailbox of a known company", "Harbour Bank <news@mail.harbourbank.example>", {}],
  ["a known sender at a provider that does not check", BANK, { checks: null }],
  [
    "a list that breaks the signature",
    FRIEND,
    { headers: { ...LIST, "Reply-To": "plots@lists.example" }, checks: VIA_LIST },
  ],
  [
    "a member's second address on a list",
    "Garden Warden <gw@job.example>",
    { headers: LIST, checks: VIA_LIST },
  ],
  ["forwarding", BANK, { checks: `spf=fail; ${passFor("harbourbank.example")}` }],
  ["an alias service", "Harbour Bank <alerts_at_harbourbank_example_x@simplelogin.co>", {}],
  ["a known service that writes in a friend's name", "Garden Warden <comments@forum.example>", {}],
  ["a service that says whose message it brings", "Garden Warden via Files <share@files.example>", {}],
  [
    "a mailing service's tracking link",
    "a@farm.example",
    { links: link("https://farm.us1.list-manage.com/track", SHOWN) },
  ],
  [
    "a tracking link that the sender has used",
    BANK,
    { checks: null, links: link("https://clicks.example/2", SHOWN) },
  ],
  [
    "a company's name in a link's words",
    "a@farm.example",
    { links: link("https://farm.example/", "News of harbourbank.example") },
  ],
  ["a second domain that the company has linked to", "Harbour Bank <a@harbourcards.example>", {}],
  [
    "a second domain that the company has signed for",
    "Harbour Bank <a@hb.example>",
    { checks: `dkim=pass header.d=harbourbank.example; ${passFor("hb.example")}` },
  ],
  [
    "a second domain that leads only to the first",
    "Parcelo <a@parcelomail.example>",
    { links: link("https://parcelo.example/", "Track") },
  ],
  ["a Reply-To at the sender's own site", BANK, { headers: { "Reply-To": "help@care.harbourbank.example" } }],
  [
    "a service whose Reply-To always varies",
    "Forum <notices@forum.example>",
    { headers: { "Reply-To": "member@two.example" } },
  ],
])("does not cry wolf at %s", async (_, from, options) => {
  expect(await warningsOf(mail(from, options))).toEqual([]);
});

test("a newsletter's List-Id and mailing service excuse no failure", async () => {
  const headers = { "List-Id": "<news.harbourbank.example>" };
  const service = "spf=pass smtp.mailfrom=mailer.example";
  const reader = await engineKnowing(mail(BANK, { headers, checks: `${service}; dmarc=pass` }));
  expect(reader.judge(await mail(BANK, { headers, checks: `${service}; dmarc=fail` })).isForged).toBe(true);
});

test("contacts are guarded, and an address that is a contact or allowed is no impostor", async () => {
  const acquaintances = [{ name: "Choir Master", address: "master@voices.example" }];
  const copy = mail("Choir Master <cm@gmail.com>");
  expect(await warningsOf(copy, { acquaintances })).toMatchObject([{ usual: "master@voices.example" }]);
  const rules = new Map([["cm@gmail.com", { pattern: "cm@gmail.com", kind: "allow", enabled: true }]]);
  expect(await warningsOf(copy, { acquaintances, rules })).toEqual([]);
  expect(
    await warningsOf(copy, { acquaintances: [...acquaintances, { name: "", address: "cm@gmail.com" }] }),
  ).toEqual([]);
});
