const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}`;
const LETTER = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}\p{Sc}])`;

// Where a script has no spaces each character stands as a word, and word pairs recover its vocabulary.
const WORD = new RegExp(`[${UNSPACED}]|${LETTER}{1,30}(?:['._-]${LETTER}{1,30}){0,3}|[!%]`, "gu");
// The same words, found several times faster.
const ASCII_WORD = /[a-z\d$]{1,30}(?:['._-][a-z\d$]{1,30}){0,3}|[!%]/g;
const UNSPACED_PAIR = new RegExp(`^[${UNSPACED}]{2}$`, "u");
const NON_ASCII = /[^\p{ASCII}]/u;

/** The lower-cased words of a text, in any script. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(NON_ASCII.test(text) ? WORD : ASCII_WORD) ?? [];
}

/** Two neighbouring words as their script writes them. */
export function joinWords(first: string, second: string): string {
  return UNSPACED_PAIR.test(first + second) ? first + second : `${first} ${second}`;
}
