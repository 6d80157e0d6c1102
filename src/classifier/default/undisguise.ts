import confusables from "unhomoglyph/data.json";
import { underOverride } from "../../mail/direction.ts";

export const NON_ASCII = /[^\p{ASCII}]/u;
// The strike-through and overlay marks belong to no spelling.
const INVISIBLE = /\p{Default_Ignorable_Code_Point}|[\u0332-\u0338]/gu;
// Persian and Indic spelling need joiners, so only alphabets that never do give evidence.
const INVISIBLE_IN_WORD =
  /[\p{sc=Latin}\p{sc=Cyrillic}](?:\p{Default_Ignorable_Code_Point}|[\u0332-\u0338])+[\p{sc=Latin}\p{sc=Cyrillic}]/u;
// A right-to-left override lasts until it is ended, or the line is.
const OVERRIDDEN = /\u202e([^\u202c\n]*)/g;
// Mathematical, circled and full-width letters, which NFKC turns into plain ones.
const STYLED_LETTERS = /[\u{1d400}-\u{1d7cb}\u24b6-\u24e9]|[a-z][ａ-ｚ]|[ａ-ｚ][a-z]/iu;
const FOREIGN_LETTER =
  /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}\p{sc=Lisu}\p{sc=Coptic}ɑɡᴀ-ᴢ]/u;
const ALPHABETIC_WORD =
  /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}\p{sc=Lisu}\p{sc=Coptic}]{3,}/gu;
const CYRILLIC_TWINS = new Map([..."АВСЕНКМОРТХаеорсухкі"].map((letter) => [latinTwin(letter), letter]));

/** Gives text as a person reads it, and adds each kind of disguise it undid to `disguises`. */
export function undisguise(text: string, disguises?: Set<string>): string {
  if (!NON_ASCII.test(text)) return text;
  if (INVISIBLE_IN_WORD.test(text)) disguises?.add("invisible-character");
  if (STYLED_LETTERS.test(text)) disguises?.add("look-alike");
  const shown = text.replace(OVERRIDDEN, (_, run: string) => underOverride(run));
  if (shown !== text) disguises?.add("direction-override");
  const plain = shown.replace(INVISIBLE, "").normalize("NFKC");
  if (!FOREIGN_LETTER.test(plain)) return plain;

  // A word that no Latin letters could spell shows that the other alphabet is used in earnest.
  const words = plain.match(ALPHABETIC_WORD) ?? [];
  const isLatinText = /[a-z]{3}/i.test(plain) && words.every((word) => /[a-z]/i.test(word) || asLatin(word));
  return plain.replace(ALPHABETIC_WORD, (word) => {
    const reading = FOREIGN_LETTER.test(word) ? readLookAlikes(word, isLatinText) : word;
    if (reading !== word) disguises?.add("look-alike");
    return reading;
  });
}

function readLookAlikes(word: string, isLatinText: boolean): string {
  // Short Russian and Greek words look Latin by chance.
  if (!/[a-z]/i.test(word)) return (isLatinText && word.length > 3 && asLatin(word)) || word;
  return (isLatinText ? (asLatin(word) ?? asCyrillic(word)) : (asCyrillic(word) ?? asLatin(word))) ?? word;
}

function asLatin(word: string): string | undefined {
  return respell(word, (letter) => (FOREIGN_LETTER.test(letter) ? latinTwin(letter) : letter));
}

function asCyrillic(word: string): string | undefined {
  return respell(word, (letter) => (/\p{sc=Cyrillic}/u.test(letter) ? letter : CYRILLIC_TWINS.get(letter)));
}

function respell(word: string, twinOf: (letter: string) => string | undefined): string | undefined {
  const twins = [...word].map(twinOf);
  return twins.includes(undefined) ? undefined : twins.join("");
}

function latinTwin(letter: string): string | undefined {
  const table: Record<string, string> = confusables;
  const capital = letter.toUpperCase();
  // Unicode files every upright stroke under "l", and small к, м and т only under their capitals.
  if (letter === capital && table[letter] === "l") return "I";
  return [table[letter], table[capital]?.toLowerCase()].find((twin) => twin && /^[a-z]$/i.test(twin));
}
