import { html, multipart, plain } from "./reading.ts";

export const PITCH = "cheap watches here";

const filled = (unit, bytes) => unit.repeat(bytes / unit.length);
const around = (padding) => `${padding}${PITCH} ${padding}`;
const encoded = (encoding, body) =>
  `Content-Type: text/html\nContent-Transfer-Encoding: ${encoding}\n\n${body}`;
const base64 = (text) => Buffer.from(text).toString("base64");
const file = (type, bytes) =>
  `Content-Type: ${type}\nContent-Disposition: attachment; filename="a"\n\n${filled(`${"QUJD".repeat(19)}\n`, bytes)}`;

function nested(depth) {
  const levels = Array.from({ length: depth }, (_, level) => `b${level}`);
  const openings = levels.map((level) => `Content-Type: multipart/mixed; boundary=${level}\n\n--${level}\n`);
  return `${openings.join("")}${plain(PITCH)}\n`;
}

/** Each makes a message of about so many bytes that hides PITCH behind padding of one kind. */
export const PADDINGS = {
  "one line": (bytes) => plain(`${PITCH} ${filled("x", bytes)}`),
  "short lines": (bytes) => plain(`${PITCH}\r\n${filled("x\r\n", bytes)}`),
  "empty lines": (bytes) => plain(around(filled("\r\n", bytes / 2))),
  "escaped From lines": (bytes) => plain(`${PITCH}\n${filled(">From \n", bytes)}`),
  "invisible characters": (bytes) => plain(around(filled("\u200b\u00a0", bytes / 5))),
  "blank entities": (bytes) => html(around(filled("&nbsp;&zwnj;", bytes / 2))),
  "quoted-printable blanks": (bytes) =>
    encoded("quoted-printable", around(filled("=20=20=20=\n", bytes / 2))),
  "long comments": (bytes) => html(around(`<!-- ${filled("<b>word</b> ", bytes / 2)} -->`)),
  "many comments": (bytes) => html(around(filled("<!-- a --> ", bytes / 2))),
  "comments in base64": (bytes) =>
    encoded("base64", base64(around(`<!-- ${filled("word ", bytes / 3)} -->`))),
  "unclosed comments": (bytes) => html(`${PITCH} ${filled("<!-- ", bytes)}`),
  "unclosed tags": (bytes) => html(around(filled("<div><b>", bytes / 2))),
  "long attributes": (bytes) => html(around(`<img alt="${filled("word ", bytes / 2)}">`)),
  "style sheets": (bytes) => html(around(`<style>${filled("p > b { color: red }\n", bytes / 2)}</style>`)),
  "hidden words": (bytes) => html(around(`<div hidden>${filled("word ", bytes / 2)}</div>`)),
  "a picture": (bytes) => multipart("mixed", [file("image/png", bytes), plain(PITCH)]),
  "a text file": (bytes) => multipart("mixed", [file("text/plain", bytes), plain(PITCH)]),
  "many files": (bytes) =>
    multipart("mixed", [...Array(10_000).fill(file("image/png", bytes / 10_000)), plain(PITCH)]),
  "a decoy alternative": (bytes) => multipart("alternative", [plain(filled("word\n", bytes)), html(PITCH)]),
  "a preamble": (bytes) =>
    multipart("mixed", [plain(PITCH)]).replace("\n\n", `\n\n${filled("word\n", bytes)}`),
  "empty parts": (bytes) =>
    multipart("mixed", [plain(PITCH)]).replace("\n\n", `\n\n${filled("--part\n\n", bytes)}`),
  "nested parts": (bytes) => nested(Math.floor(bytes / 60)),
  headers: (bytes) => `${filled("To: x\n", bytes)}${plain(PITCH)}`,
  "a folded header": (bytes) => `Status: x\n${filled(" x\n", bytes)}${plain(PITCH)}`,
};
