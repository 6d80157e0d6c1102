// Finds its way through CSS, in which nothing counts inside a comment, a string or brackets.

import {
  codeAt,
  find,
  hasAt,
  hexValue,
  isDigit,
  isLetter,
  isSpace,
  newText,
  setCode,
  toLower,
} from "../text";
import {
  APOSTROPHE,
  BACKSLASH,
  CLOSE_CURLY,
  CLOSE_ROUND,
  CLOSE_SQUARE,
  DASH,
  NEWLINE,
  OPEN_CURLY,
  OPEN_ROUND,
  OPEN_SQUARE,
  QUOTE,
  SLASH,
  SPACE,
  STAR,
  UNDERSCORE,
} from "./characters";

const MAX_BRACKETS = 100;
const MAX_HEX_DIGITS = 6;
const REPLACEMENT = 0xfffd;

/** The place of the first of two characters that counts, or else `end`. */
export function findStop(css: string, start: i32, end: i32, one: i32, other: i32 = -1, depth: i32 = 0): i32 {
  for (let at = start; at < end; at++) {
    const code = codeAt(css, at);
    if (code === one || code === other) return at;
    if (isLetter(code)) continue;
    if (code === BACKSLASH) at++;
    else if (code === QUOTE || code === APOSTROPHE) at = endOfString(css, at, end);
    else if (startsComment(css, at, end)) at = endOfComment(css, at, end);
    else if (code === OPEN_ROUND && isBareUrl(css, at, end)) at = find(css, CLOSE_ROUND, at, end);
    else if (closerOf(code) !== 0 && depth < MAX_BRACKETS)
      at = findStop(css, at + 1, end, closerOf(code), -1, depth + 1);
  }
  return end;
}

/** The place of the first character that is neither a blank nor in a comment. */
export function skipBlanks(css: string, start: i32, end: i32): i32 {
  for (let at = start; at < end; at++) {
    if (startsComment(css, at, end)) at = endOfComment(css, at, end);
    else if (!isSpace(codeAt(css, at))) return at;
  }
  return end;
}

export function isInName(code: i32): bool {
  return isLetter(code) || isDigit(code) || code === DASH || code === UNDERSCORE || code > 127;
}

/** In lower case, on one line, and without comments, escapes or outer blanks. */
export function plainly(css: string, start: i32, end: i32): string {
  const plain = newText(max(0, end - start));
  let length = 0;
  let trimmedLength = 0;
  for (let at = skipBlanks(css, start, end); at < end; at++) {
    let code = codeAt(css, at);
    if (startsComment(css, at, end)) {
      at = endOfComment(css, at, end);
      code = SPACE;
    } else if (code === BACKSLASH && at + 1 < end) {
      const digits = hexDigitsAt(css, at + 1, end);
      code = digits > 0 ? I32.parseInt(css.substr(at + 1, digits), 16) : codeAt(css, at + 1);
      at += max(1, digits);
      if (digits > 0 && at + 1 < end && isSpace(codeAt(css, at + 1))) at++;
    }
    setCode(plain, length++, isSpace(code) ? SPACE : code > 0xffff ? REPLACEMENT : toLower(code));
    if (!isSpace(code)) trimmedLength = length;
  }
  return plain.substring(0, trimmedLength);
}

function hexDigitsAt(css: string, start: i32, end: i32): i32 {
  let count = 0;
  while (count < MAX_HEX_DIGITS && start + count < end && hexValue(codeAt(css, start + count)) >= 0) count++;
  return count;
}

function closerOf(code: i32): i32 {
  if (code === OPEN_ROUND) return CLOSE_ROUND;
  if (code === OPEN_SQUARE) return CLOSE_SQUARE;
  return code === OPEN_CURLY ? CLOSE_CURLY : 0;
}

function startsComment(css: string, at: i32, end: i32): bool {
  return codeAt(css, at) === SLASH && at + 1 < end && codeAt(css, at + 1) === STAR;
}

function endOfComment(css: string, start: i32, end: i32): i32 {
  let at = find(css, SLASH, start + 3, end);
  while (at < end && codeAt(css, at - 1) !== STAR) at = find(css, SLASH, at + 1, end);
  return at;
}

/** One that is left open ends with its line. */
function endOfString(css: string, start: i32, end: i32): i32 {
  for (let at = start + 1; at < end; at++) {
    const code = codeAt(css, at);
    if (code === codeAt(css, start) || code === NEWLINE) return at;
    if (code === BACKSLASH) at++;
  }
  return end;
}

function isBareUrl(css: string, bracket: i32, end: i32): bool {
  if (bracket < 3 || !hasAt(css, bracket - 3, "url")) return false;
  let at = bracket + 1;
  while (at < end && isSpace(codeAt(css, at))) at++;
  return at < end && codeAt(css, at) !== QUOTE && codeAt(css, at) !== APOSTROPHE;
}
