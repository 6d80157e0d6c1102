import { decodeWords } from "postal-mime";
import { EIGHT_BIT } from "./bytes.ts";
import type { Header } from "./excerpt.ts";
import { MAX_HEADER_BYTES, MAX_HEADER_LENGTH, MAX_HEADERS, MAX_NAME_LENGTH } from "./limits.ts";

const FIELD = /^[!-9;-~]+[ \t]*:.*/gm;
// Filler headers must not push these out of the excerpt.
const KEY_NAMES = ["from", "to", "subject"];
const KEY_FIELD = new RegExp(`^(?:${KEY_NAMES.join("|")}):`, "i");

/** Gives the first header of each of these names, cut to a length that real ones stay under. */
function picker(names: readonly string[]): (head: string) => string {
  const fields = names.map((name) => new RegExp(`^${name}:.{0,2000}(?:\n[ \t].{0,1000}){0,20}`, "im"));
  return (head) => fields.map((field) => field.exec(head)?.[0].concat("\n") ?? "").join("");
}

const CONTENT_NAMES = ["content-type", "content-transfer-encoding", "content-disposition"];
/** The headers that say how to read a body. */
export const contentHeaders = picker(CONTENT_NAMES);
const essentialHeaders = picker([...KEY_NAMES, "date", ...CONTENT_NAMES]);

/** The MIME parser would also work out every address and date, at several times the cost. */
export function readHeaders(head: string): Header[] {
  const unfolded = (head.length > MAX_HEADER_BYTES ? essentialHeaders(head) : head).replace(
    /\n(?=[ \t])/g,
    "",
  );
  return (unfolded.match(FIELD) ?? [])
    .filter((field, index) => index < MAX_HEADERS || KEY_FIELD.test(field))
    .slice(0, MAX_HEADERS + KEY_NAMES.length)
    .map((field) => {
      const colon = field.indexOf(":");
      return [field.slice(0, Math.min(colon, MAX_NAME_LENGTH)), decode(field.slice(colon + 1))];
    });
}

function decode(written: string): string {
  // Raw bytes are an encoded word in all but form.
  const value = (
    EIGHT_BIT.test(written) ? decodeWords(`=?unknown-8bit?B?${btoa(written)}?=`) : written
  ).trim();
  return (value.includes("=?") ? decodeWords(value) : value)
    .replace(/\s\s+/g, " ")
    .slice(0, MAX_HEADER_LENGTH);
}
