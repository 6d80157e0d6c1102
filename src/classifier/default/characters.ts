import {
  ALONE,
  ANY_LETTER,
  CAPITAL,
  JOINER,
  LETTER,
  SMALL,
  SPACE,
  UNSPACED,
} from "../../kernel/tokens/codes.ts";

const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]/u;
const SIGN = /[!%]|(?![©®™])\p{Extended_Pictographic}/u;

/** What a character is to a word and to a shape. */
export function describe(point: number): number {
  const character = String.fromCodePoint(point);
  const cased = /\p{Lu}/u.test(character)
    ? CAPITAL
    : /[\p{Ll}\p{Lo}\p{Lm}\p{M}]/u.test(character)
      ? SMALL
      : 0;
  return kindOf(character) | cased | (/\p{L}/u.test(character) ? ANY_LETTER : 0);
}

function kindOf(character: string): number {
  if (UNSPACED_SCRIPT.test(character)) return UNSPACED;
  if (SIGN.test(character)) return ALONE;
  if (/[\p{L}\p{M}\p{N}\p{Sc}]/u.test(character)) return LETTER;
  return "'._-".includes(character) ? JOINER : SPACE;
}
