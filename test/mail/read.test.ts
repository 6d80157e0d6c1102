import fc from "fast-check";
import { arrivalTime, headerValue } from "../../src/mail/excerpt.ts";
import { MAX_TEXT_LENGTH } from "../../src/mail/limits.ts";
import { html, multipart, plain, read } from "../support/reading.ts";

const encoded = (charset, hex) =>
  `Content-Type: text/plain; charset=${charset}\nContent-Transfer-Encoding: base64\n\n${Buffer.from(hex, "hex").toString("base64")}`;
const attachment = (bytes) =>
  `Content-Type: application/pdf; name="bill.pdf"\nContent-Transfer-Encoding: base64\n\n${Buffer.alloc(bytes).toString("base64").replace(/.{76}/g, "$&\n")}`;

test.each([
  ["KOI8-R", encoded("koi8-r", "d0d2c9d7c5d4"), "привет"],
  ["Shift_JIS", encoded("shift_jis", "93fa967b"), "日本"],
  ["ISO-2022-JP", encoded("iso-2022-jp", "1b2442467c4b5c1b2842"), "日本"],
  ["GB2312", encoded("gb2312", "c4e3bac3"), "你好"],
  ["UTF-16", encoded("utf-16", "fffe68006900"), "hi"],
  ["an unknown charset", encoded("no-such", "6869"), "hi"],
  [
    "quoted-printable",
    "Content-Type: text/plain; charset=iso-8859-1\nContent-Transfer-Encoding: quoted-printable\n\ncaf=E9 cr=\n=E8me",
    "café crème",
  ],
  ["the HTML of an alternative", multipart("alternative", [plain("decoy"), html("<p>shown</p>")]), "shown"],
  [
    "nested parts",
    multipart("mixed", [multipart("related", [html("inner")], "in"), plain("footer")]),
    "inner\nfooter",
  ],
  [
    "a boundary that never appears",
    'Content-Type: multipart/mixed; boundary="x"\n\nstill here',
    "still here",
  ],
  [
    "HTML behind a missing boundary",
    'Content-Type: multipart/mixed; boundary="x"\n\n<p>still <b>here</b></p>',
    "still here",
  ],
  [
    "a boundary other than the declared one",
    multipart("mixed", [encoded("utf-8", "6869")]).replace('"part"', "x"),
    "hi",
  ],
  ["a missing last boundary", multipart("mixed", [plain("cut short")]).replace("--part--", ""), "cut short"],
  ["an unknown text type", "Content-Type: text/enriched\n\nwords", "words"],
  ["text behind a large attachment", multipart("mixed", [attachment(5e6), plain("at last")]), "at last"],
  ["text behind blank padding", plain(`${" \n\u200b".repeat(50_000)} at last`), "at last"],
])("reads %s", async (_, message, text) => {
  expect((await read(message)).text).toBe(text);
});

test("reads a forwarded message", async () => {
  const forwarded = `Content-Type: message/rfc822\n\nSubject: Old\n${plain("inside")}`;
  expect((await read(multipart("mixed", [plain("look"), forwarded]))).text).toMatch(/look.*inside/s);
});

test("reads parts nested past the parser's limit flat", async () => {
  let message = plain("deep down");
  for (let depth = 0; depth < 300; depth++) message = multipart("mixed", [message], `b${depth}`);
  expect((await read(`Subject: Deep\n${message}`)).markup).toContain("broken-structure");
});

test("decodes and unfolds headers", async () => {
  const excerpt = await read("Subject: =?utf-8?B?R3LDvMOfZQ==?= aus\n  =?iso-8859-1?Q?K=F6ln?=\n\nx");
  expect(headerValue(excerpt, "subject")).toBe("Grüße aus Köln");
});

test.each(["utf8", "latin1"])("reads a header sent as raw %s", async (encoding) => {
  expect(headerValue(await read(Buffer.from("Subject: Grüße\n\nx", encoding)), "subject")).toBe("Grüße");
});

test("reads the headers below a badly folded one", async () => {
  const excerpt = await read("Subject: Hi\nthere you\nFrom: a@one.example\n\nBye");
  expect([headerValue(excerpt, "from"), excerpt.text]).toEqual(["a@one.example", "Bye"]);
});

test("filler headers do not hide the subject", async () => {
  const excerpt = await read(`${"X-Filler: some words\n".repeat(20_000)}Subject: Found\n\nbody`);
  expect([headerValue(excerpt, "subject"), excerpt.text]).toEqual(["Found", "body"]);
});

test("lists attachments and links", async () => {
  expect(await read(multipart("mixed", [plain("see https://shop.example/a"), attachment(10)]))).toMatchObject(
    {
      attachments: [{ name: "bill.pdf", type: "application/pdf" }],
      links: [{ target: "https://shop.example/a" }],
    },
  );
});

test("takes the arrival from the topmost Received header", async () => {
  const received = (year) => `Received: by mx; Thu, 1 Jan ${year} 10:00:00 +0100 (CET)\n`;
  expect(arrivalTime(await read(`${received(2026)}${received(1998)}\nx`))).toBe(Date.UTC(2026, 0, 1, 9));
});

test("any damage to a message still gives a bounded excerpt", async () => {
  const whole = Buffer.from(
    `Subject: Hi\n${multipart("mixed", [html("<p>a<!-- b -->c</p>"), attachment(60)])}`,
  );
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 30 });
  const property = fc.asyncProperty(damage, fc.nat(whole.length), async (changes, length) => {
    const bytes = Buffer.from(whole);
    for (const [index, byte] of changes) bytes[index] = byte;
    expect((await read(bytes.subarray(0, length))).text.length).toBeLessThanOrEqual(
      Math.min(length, MAX_TEXT_LENGTH),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
