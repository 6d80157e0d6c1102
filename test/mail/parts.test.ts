import { html, multipart, plain, read } from "../support/reading.ts";

const base64 = (text) => Buffer.from(text).toString("base64");
const attached = (type, body, more = "") =>
  `Content-Type: ${type}\nContent-Disposition: attachment; filename="a"\n${more}\n${body}`;
const INVITATION =
  "BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY:Lunch\\, then\n  a walk\nUID:1\nEND:VEVENT\nEND:VCALENDAR";
const INNER = `Subject: Old\n${plain("inside")}`;

test.each([
  [
    "HTML that stands before the plain text",
    multipart("alternative", [html("shown"), plain("decoy")]),
    "shown",
  ],
  ["the last of two plain texts", multipart("alternative", [plain("decoy"), plain("shown")]), "shown"],
  [
    "a last alternative that is a set",
    multipart("alternative", [html("decoy"), multipart("related", [html("shown")], "in")]),
    "shown",
  ],
  ["only the first of a related set", multipart("related", [html("shown"), html("decoy")]), "shown"],
  [
    "nothing before the first part or after the last",
    `${multipart("mixed", [plain("shown")]).replace("\n\n", "\n\ndecoy\n")}decoy`,
    "shown",
  ],
  [
    "plain text beside HTML as plain text",
    multipart("mixed", [html("a"), plain("<!-- b &amp;")]),
    "a\n<!-- b &amp;",
  ],
  [
    "an invitation beside the text",
    multipart("alternative", [plain("Hi"), `Content-Type: text/calendar\n\n${INVITATION}`]),
    "Hi\nLunch, then a walk",
  ],
  [
    "an attached invitation",
    attached("application/ics", base64(INVITATION), "Content-Transfer-Encoding: base64\n"),
    "Lunch, then a walk",
  ],
  ["a damaged invitation", "Content-Type: text/calendar\n\nCall us now", "Call us now"],
  [
    "an attached message in base64",
    attached("message/rfc822", base64(INNER), "Content-Transfer-Encoding: base64\n"),
    "Old\ninside",
  ],
  [
    "an attached message from an mbox",
    attached("message/rfc822", `From a@b.example Mon Jan 1\n${INNER}`),
    "Old\ninside",
  ],
  [
    "a boundary that an unfinished part has used",
    multipart("alternative", [
      multipart("mixed", [html("decoy")], "in").replace("--in--", ""),
      multipart("mixed", [html("shown")], "in"),
    ]),
    "shown",
  ],
  ["a very long boundary", multipart("mixed", [plain("shown")], "b".repeat(900)), "shown"],
  ["a digest", multipart("digest", [`\n${INNER}`]), "Old\ninside"],
  ["no attached text file", multipart("mixed", [plain("shown"), attached("text/html", "decoy")]), "shown"],
  [
    "base64 that is padded on every line",
    `Content-Transfer-Encoding: base64\n\n${base64("a")}\n${base64("bc")}\n`,
    "abc",
  ],
  [
    "a stray = in quoted-printable",
    "Content-Transfer-Encoding: quoted-printable\n\na=z 50%41 =41= \nb",
    "a=z 50%41 Ab",
  ],
  [
    "UTF-7",
    "Content-Type: text/plain; charset=utf-7\n\n1 +- 1 +ZeVnLIqe-. +BD8EQAQ4BDIENQRC +2D3e+g-",
    "1 + 1 日本語. привет 🛺",
  ],
])("reads %s", async (_, message, text) => {
  expect((await read(message)).text).toBe(text);
});

test("decodes the names of files", async () => {
  const file =
    "Content-Type: application/PDF\nContent-Disposition: attachment;\n filename*=utf-8''r%C3%A9sum%C3%A9.pdf\n\nx";
  expect((await read(multipart("mixed", [file]))).attachments).toEqual([
    { name: "résumé.pdf", type: "application/pdf" },
  ]);
});
