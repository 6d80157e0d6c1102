// These take binary strings, with a character for each byte.

import { codeAt, hexValue, newText, setCode } from "../text";
import { EQUALS, NEWLINE, SPACE, TAB } from "./characters";

/** Blanks that a server has added after the "=" at a line's end. */
const MAX_TRAILING_BLANKS = 80;

/** Gives the address of the bytes. */
export function narrow(binary: string): usize {
  const bytes = heap.alloc(binary.length);
  for (let at = 0; at < binary.length; at++) store<u8>(bytes + at, codeAt(binary, at));
  return bytes;
}

/** A stray "=" stands for itself. */
export function fromQuotedPrintable(quoted: string): string {
  const end = quoted.length;
  const plain = newText(end);
  let length = 0;
  for (let at = 0; at < end; at++) {
    let code = codeAt(quoted, at);
    if (code === EQUALS) {
      const next = afterBlanks(quoted, at + 1);
      if (next < end && codeAt(quoted, next) === NEWLINE) {
        at = next;
        continue;
      }
      const byte =
        at + 2 < end ? (hexValue(codeAt(quoted, at + 1)) << 4) | hexValue(codeAt(quoted, at + 2)) : -1;
      if (byte >= 0) {
        code = byte;
        at += 2;
      }
    }
    setCode(plain, length++, code);
  }
  return plain.substring(0, length);
}

function afterBlanks(text: string, start: i32): i32 {
  const end = min(text.length, start + MAX_TRAILING_BLANKS);
  let at = start;
  while (at < end && (codeAt(text, at) === SPACE || codeAt(text, at) === TAB)) at++;
  return at;
}
