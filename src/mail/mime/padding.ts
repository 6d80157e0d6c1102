import { MAX_TEXT_LENGTH } from "../limits.ts";
import { rewriteInPieces } from "../pieces.ts";
import type { Part } from "./parts.ts";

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

/** Makes an unencoded text part fit in `room` bytes, giving up first what a reader would not see. */
export function withoutPadding(part: Part, room: number): Part {
  let text = part.body;
  for (const step of part.type === "text/html" ? HTML_STEPS : TEXT_STEPS) {
    if (text.length > room) text = step(text);
  }
  const half = Math.ceil(Math.min(room, MAX_TEXT_LENGTH) / 2);
  return { ...part, body: text.length > room ? `${text.slice(0, half)} ${text.slice(-half)}` : text };
}
