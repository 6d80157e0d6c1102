import { decodeWords } from "postal-mime";
import { EIGHT_BIT } from "./bytes.ts";
import type { Header } from "./excerpt.ts";
import { MAX_HEADER_BYTES, MAX_HEADER_LENGTH, MAX_HEADERS, MAX_NAME_LENGTH } from "./limits.ts";
import { recodeUtf7Words } from "./utf-7.ts";

const FIELD = /^[!-9;-~]+[ \t]*:.*/gm;
// Filler headers must not push these out of the excerpt.
const KEY_NAMES = ["from", "reply-to", "to", "subject"];
const KEY_NAME = new RegExp(`^(?:${KEY_NAMES.join("|")})$`, "i");
/** Room for all that the user's own servers put above the sender's headers. */
const TOP_BYTES = 32_000;

/** Gives the first header of each of these names, cut to a length that real ones stay under. */
function picker(names: readonly string[]): (head: string) => string {
  const fields = names.map((name) => new RegExp(`^${name}[ \t]*:.{0,2000}(?:\n[ \t].{0,1000}){0,20}`, "im"));
  return (head) => fields.map((field) => field.exec(head)?.[0].concat("\n") ?? "").join("");
}

const CONTENT_NAMES = ["content-type", "content-transfer-encoding", "content-disposition"];
/** The headers that say how to read a body. */
export const contentHeaders = picker(CONTENT_NAMES);
const essentialHeaders = picker([...KEY_NAMES, "date", ...CONTENT_NAMES]);

/** Each header whole and unfolded, with its encoded words as written. `charset` is that of the message's text. */
export function splitFields(head: string, charset: string): Header[] {
  const unfolded = (head.length > MAX_HEADER_BYTES ? shortened(head) : head).replace(/\n(?=[ \t])/g, "");
  return (unfolded.match(FIELD) ?? []).map((field) => {
    const colon = field.indexOf(":");
    const name = field.slice(0, Math.min(colon, MAX_NAME_LENGTH)).trimEnd();
    const value = field.slice(colon + 1);
    return [name, recodeUtf7Words(EIGHT_BIT.test(value) ? decodeRaw(value, charset) : value).trim()];
  });
}

/** The fields as an excerpt keeps them. */
export function decodeFields(fields: readonly Header[]): Header[] {
  return fields
    .filter(([name], index) => index < MAX_HEADERS || KEY_NAME.test(name))
    .slice(0, MAX_HEADERS + KEY_NAMES.length)
    .map(([name, value]) => [
      name,
      (value.includes("=?") ? decodeWords(value) : value).replace(/\s\s+/g, " ").slice(0, MAX_HEADER_LENGTH),
    ]);
}

function shortened(head: string): string {
  const top = head.slice(0, TOP_BYTES);
  const endOfWholeFields = Math.max(0, top.search(/\n\S.*(?:\n[ \t].*)*\n?$/) + 1);
  return top.slice(0, endOfWholeFields) + essentialHeaders(head.slice(endOfWholeFields));
}

/** Raw bytes are UTF-8 by the standard. Older programs send them in the charset of the text. */
function decodeRaw(bytes: string, charset: string): string {
  const decodeAs = (label: string): string => decodeWords(`=?${label}?B?${btoa(bytes)}?=`);
  const standard = decodeAs("utf-8");
  return standard.includes("\ufffd") ? decodeAs(charset || "unknown-8bit") : standard;
}
