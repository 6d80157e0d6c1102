import { arrivalTime, headerValue, senderOf } from "../../src/mail/excerpt.ts";
import { parseHop } from "../../src/mail/received.ts";
import { parseAuthenticationResults } from "../../src/mail/reports.ts";
import { multipart, read } from "../support/reading.ts";

test.each([
  ["a long name", `"${"Boss ".repeat(500)}" <Bulk@far.example>`, "bulk@far.example"],
  ["an encoded name alone", `=?utf-8?Q?=3Cboss=40work.example=3E?=`, ""],
  ["a name in UTF-7", "=?utf-7?Q?+ADw-boss+AEA-work.example+AD4-,?= <bulk@far.example>", "bulk@far.example"],
  ["a group", "Team: ann@work.example;", "ann@work.example"],
])("finds the sender behind %s", async (_, from, address) => {
  expect(senderOf(await read(`From: ${from}\n\nx`))).toBe(address);
});

test.each([200, 50_000])(
  "%i filler headers hide neither the origin nor the provider's report",
  async (count) => {
    const top =
      "Authentication-Results: mx.home.example; dmarc=fail\nReceived: by mx; 1 Jan 2026 00:00 +0000\n";
    const excerpt = await read(
      `${top}${"X-Filler: words\n".repeat(count)}From: a@b.example\nReply-To: C <c@d.example>, e@f.example\n\nx`,
    );
    expect(excerpt).toMatchObject({
      from: { address: "a@b.example" },
      replyTo: ["c@d.example", "e@f.example"],
      reports: [{ checks: [{ method: "dmarc", result: "fail" }] }],
      arrivedAt: Date.UTC(2026, 0),
    });
  },
);

test("the arrival is read from a Received header of any length, and never from Date", async () => {
  const date = "Thu, 1 Jan 2026 00:00:00 +0000";
  expect(arrivalTime(await read(`Received: from ${"x ".repeat(500)}; ${date}\n\nx`))).toBe(Date.UTC(2026, 0));
  expect(arrivalTime(await read(`Date: ${date}\n\nx`))).toBeUndefined();
});

test("raw headers are in UTF-8, or else in the charset of the text", async () => {
  const body = multipart("mixed", ["Content-Type: text/plain; charset=koi8-r\n\nx"]);
  const bytes = [
    Buffer.from("Subject: привет\nFrom: "),
    Buffer.from("e1ceced1", "hex"),
    Buffer.from(` <a@b.example>\n${body}`),
  ];
  const excerpt = await read(Buffer.concat(bytes));
  expect([headerValue(excerpt, "subject"), excerpt.from.name]).toEqual(["привет", "Ання"]);
});

test.each([
  ["versions and spaces", "MX.example 1; dkim / 1 = Pass header . d = a.example", "dkim pass a.example"],
  [
    "nested comments",
    "mx; spf=fail (a (b; dmarc=pass) \\) c; dkim=pass) smtp.mailfrom=b@a.example",
    "spf fail a.example",
  ],
  [
    "a quoted reason",
    'mx; dkim=fail reason="x; dmarc=pass header.d=b.example" header.d=a.example',
    "dkim fail a.example",
  ],
  ["a quoted mailbox", 'mx; spf=pass smtp.mailfrom="x@b.example ;("@a.example', "spf pass a.example"],
  ["no results", "mx; none", ""],
])("parses Authentication-Results with %s", (_, header, checks) => {
  expect(
    parseAuthenticationResults(header)
      .checks.map((check) => Object.values(check).join(" "))
      .join(),
  ).toBe(checks);
});

test.each([
  ["from claimed.example (found.example. [192.0.2.1]) by mx.example", "found.example"],
  ["from claimed.example (unknown [192.0.2.1]) by mx.example", "unknown"],
  ["from found.example ([192.0.2.1] helo=claimed.example) by mx.example", "found.example"],
  ["from [10.0.0.1] (found.example [192.0.2.1]) (sent by x) by mx.example", "found.example"],
  ["from inner.example (localhost [127.0.0.1]) by mx.example", ""],
  ["by mx.example with LMTP", ""],
])("Received: %s", (header, from) => {
  expect(parseHop(header)).toEqual({ by: "mx.example", from });
});
