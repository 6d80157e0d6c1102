import { codeAt } from "../text";
import { SPACE, WORD_KINDS } from "./codes";
import { describe } from "./host";

/** The planes that hold nearly all letters and emoji. */
const REMEMBERED = 0x20000;
const known = memory.data(REMEMBERED);

/** For the inner loops. It is 0 for a character that has not been met, and for any surrogate. */
export function knownTraitsOf(code: i32): i32 {
  return load<u8>(known + code);
}

export function traitsOf(point: i32): i32 {
  if (point >= REMEMBERED) return describe(point);
  if (knownTraitsOf(point) === 0) store<u8>(known + point, describe(point));
  return knownTraitsOf(point);
}

export function isSurrogate(code: i32): bool {
  return (code & 0xf800) === 0xd800;
}

/** Both halves of a surrogate pair have the pair's kind. Texts come through UTF-8, so no half stands alone. */
export function kindAt(text: string, at: i32): i32 {
  if (at >= text.length) return SPACE;
  const code = codeAt(text, at);
  return traitsOf(isSurrogate(code) ? text.codePointAt(code < 0xdc00 ? at : at - 1) : code) & WORD_KINDS;
}
