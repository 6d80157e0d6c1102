import { MAX_TEXT_LENGTH } from "./limits.ts";
import { rewriteInPieces } from "./pieces.ts";

// Repeats are bounded, since each takes room on the stack of the regular expression.
const COMMENTS = /(?:<!--[\s\S]*?(?:-->|$)){1,1000}/g;
const UNSEEN_ELEMENT = /<(style|script|title)\b[\s\S]*?(?:<\/\1[^<>]*>|$)/gi;
const TAGS = /(?:<[^<>]*>\s*){1,1000}/g;
const UNSPLIT_PARTS = /(?:^(?:--|content-).*\n+){1,1000}/gim;
// Spaces and invisible characters, as bytes, in UTF-8 and as entities.
const BLANKS =
  /(?:[\0- ]|\xc2?[\xa0\xad]|\xe2\x80[\x80-\x8f]|\xe2\xa0\x80|\xef\xbb\xbf|\xcd\x8f|&(?:nbsp|zwn?j|shy|#(?:32|160|847|820\d|xa0|x20(?:0\w)?));){8,1000}/gi;
// The end is kept too, since it may close a quotation mark.
const LONG_RUN = new RegExp(`(?<![^<>])([^<>]{${MAX_TEXT_LENGTH}})[^<>]+([^<>]{100})`, "g");

type Step = (text: string) => string;

const dropBlanks: Step = (text) => rewriteInPieces(text, (piece) => piece.replace(BLANKS, " "));

/** Each step loses more than the one before. */
const TEXT_STEPS: Step[] = [dropBlanks, (text) => text.replace(UNSPLIT_PARTS, ""), dropBlanks];
const HTML_STEPS: Step[] = [
  dropBlanks,
  (html) => html.replace(COMMENTS, ""),
  dropBlanks,
  (html) => html.replace(LONG_RUN, "$1$2"),
  (html) => html.replace(UNSEEN_ELEMENT, ""),
  (html) => rewriteInPieces(html, (piece) => piece.replace(TAGS, " ")),
  dropBlanks,
];

/** Makes a text part's body fit in `room` bytes, giving up first what a reader would not see. */
export function withoutPadding(head: string, body: string, room: number): string {
  const { decode, encode } = codingOf(head);
  let text = decode(body);
  for (const step of /text\/html/i.test(head) ? HTML_STEPS : TEXT_STEPS) {
    if (text.length > room) text = step(text);
  }
  const half = Math.ceil(Math.min(room, MAX_TEXT_LENGTH) / 2);
  return `${encode(text.length > room ? `${text.slice(0, half)} ${text.slice(-half)}` : text)}\n`;
}

/** The MIME parser decodes a byte at a time, which is too slow for megabytes where JavaScript is interpreted. */
function codingOf(head: string): { decode: Step; encode: Step } {
  const encoding = /^content-transfer-encoding:\s*([\w-]+)/im.exec(head)?.[1]?.toLowerCase();
  if (encoding === "base64") return { decode: fromBase64, encode: (text) => btoa(text) };
  if (encoding === "quoted-printable")
    return { decode: fromQuotedPrintable, encode: (text) => text.replaceAll("=", "=3D") };
  return { decode: (text) => text, encode: (text) => text };
}

function fromBase64(body: string): string {
  const digits = rewriteInPieces(body, (piece) => piece.replace(/[^A-Za-z\d+/]+/g, ""));
  return atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
}

function fromQuotedPrintable(body: string): string {
  return rewriteInPieces(body, (piece) =>
    unescape(piece.replaceAll("=\n", "").replaceAll("%", "%25").replaceAll("=", "%")),
  );
}
