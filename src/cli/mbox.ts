import { unescapeFromLines } from "../mail/pieces.ts";
import { MAX_BYTES, TOO_LARGE } from "./files.ts";

export interface Stored {
  /** A binary string, or the limit that the message breaks. */
  raw: string | Error;
  /** Its place in an mbox, from 1. Undefined if it is all that the file holds. */
  number: number | undefined;
}

// Not every program escapes "From " in a body, so a separator must look like one, and a header must follow.
// Thunderbird writes "From - DATE" or a bare "From ", and does not always leave a blank line above.
const FROM_LINE = String.raw`From (?:(?:-|MAILER-DAEMON|\S{1,100}@\S{1,100}|.{0,150}\d:\d\d)(?:[ :].{0,80})?)?(?:\r\n?|\n)(?=[\w-]{1,100}:(?!//))`;
const FIRST_SEPARATOR = new RegExp(String.raw`^(?:\xef\xbb\xbf)?\s*${FROM_LINE}`);
const SEPARATOR = new RegExp(String.raw`[\r\n]${FROM_LINE}`, "g");
/** A separator that the end of a chunk cuts lies within this many characters of it. */
const OVERLAP = 512;
const EXPUNGED = 0x8;
const DELETED_ON_SERVER = 0x200000;

/** The messages of an mbox, one in memory at a time. Anything that does not start as an mbox is one message. */
export async function* splitMessages(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  mayBeMbox: boolean,
): AsyncIterable<Stored> {
  let message: string | undefined = "";
  let number = 0;
  let unsearched = "";
  const append = (text: string): void => {
    message = message !== undefined && message.length + text.length <= MAX_BYTES ? message + text : undefined;
  };

  for await (const chunk of chunks) {
    let text = unsearched + chunk.toString("latin1");
    // Nothing is appended until more than a separator's length has come.
    const opening = number === 0 && mayBeMbox && message === "" ? FIRST_SEPARATOR.exec(text) : null;
    if (opening) [text, number] = [text.slice(opening[0].length), 1];
    let start = 0;
    for (const separator of number > 0 ? text.matchAll(SEPARATOR) : []) {
      append(text.slice(start, separator.index + 1));
      yield* unpacked(message, number++);
      message = "";
      start = separator.index + separator[0].length;
    }
    const searched = Math.max(start, text.length - OVERLAP);
    append(text.slice(start, searched));
    unsearched = text.slice(searched);
    if (message === undefined && number === 0) break;
  }
  append(unsearched);
  if (number === 0) yield { raw: message ?? new Error(TOO_LARGE), number: undefined };
  else yield* unpacked(message, number > 1 ? number : undefined);
}

function unpacked(message: string | undefined, number: number | undefined): Stored[] {
  const raw = message ?? new Error(TOO_LARGE);
  if (typeof raw !== "string") return [{ raw, number }];
  if (isDeleted(raw)) return [];
  const unescaped = unescapeFromLines(raw, /^>(?=>*From )/m);
  return [{ raw: unescaped.replace(/(\r?\n)\r?\n$/, "$1"), number }];
}

/** Thunderbird leaves deleted and moved mail in the file, flagged, until the folder is compacted. */
function isDeleted(message: string): boolean {
  const head = message.slice(0, message.search(/\n\r?\n|$/));
  const flags = (header: RegExp): number => Number.parseInt(header.exec(head)?.[1] ?? "0", 16);
  return Boolean(
    flags(/^X-Mozilla-Status: (\w+)/im) & EXPUNGED ||
      flags(/^X-Mozilla-Status2: (\w+)/im) & DELETED_ON_SERVER,
  );
}
