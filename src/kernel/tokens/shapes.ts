// A shape has one symbol for each run of letters or digits, and the other characters as they are.

import { codeAt, isDigit, newText, setCode } from "../text";
import { isSurrogate, traitsOf } from "./characters";
import { ANY_LETTER, CAPITAL, SMALL } from "./codes";

const SMALL_A = 0x61;
const CAPITAL_A = 0x41;
const NINE = 0x39;
const AS_IT_IS = 0;

function symbolOf(code: i32, isRough: bool): i32 {
  if (isDigit(code)) return NINE;
  const traits = isSurrogate(code) ? 0 : traitsOf(code);
  if (traits & (isRough ? ANY_LETTER : SMALL)) return SMALL_A;
  return traits & CAPITAL ? CAPITAL_A : AS_IT_IS;
}

/** "Ann <ann42@home.example>" has the shape "Aa <a9@a.a>". A rough one has no regard to case. */
export function shapeOf(text: string, limit: i32, isRough: bool): string {
  const shape = newText(min(limit, text.length));
  let length = 0;
  for (let at = 0, last = AS_IT_IS; at < text.length && length < limit; at++) {
    const symbol = symbolOf(codeAt(text, at), isRough);
    if (symbol === AS_IT_IS) setCode(shape, length++, codeAt(text, at));
    else if (symbol !== last) setCode(shape, length++, symbol);
    last = symbol;
  }
  return shape.substring(0, length);
}
