// A shape has one symbol for each run of letters or digits, and the other characters as they are.

import { codeAt, isDigit, newText, setCode } from "../text";
import { isSurrogate, knownTraitsOf, traitsOf } from "./characters";
import { ANY_LETTER, CAPITAL, SMALL } from "./codes";

const SMALL_A = 0x61;
const CAPITAL_A = 0x41;
const NINE = 0x39;
const AS_IT_IS = 0;

/** "Ann <ann42@home.example>" has the shape "Aa <a9@a.a>". A rough one has no regard to case. */
export function shapeOf(text: string, limit: i32, isRough: bool): string {
  const shape = newText(min(limit, text.length));
  const small = isRough ? ANY_LETTER : SMALL;
  const end = text.length;
  let length = 0;
  for (let at = 0, last = AS_IT_IS; at < end && length < limit; at++) {
    const code = codeAt(text, at);
    const traits = knownTraitsOf(code) || (isSurrogate(code) ? 0 : traitsOf(code));
    const symbol = traits & small ? SMALL_A : traits & CAPITAL ? CAPITAL_A : isDigit(code) ? NINE : AS_IT_IS;
    if (symbol === AS_IT_IS) setCode(shape, length++, code);
    else if (symbol !== last) setCode(shape, length++, symbol);
    last = symbol;
  }
  return shape.substring(0, length);
}
