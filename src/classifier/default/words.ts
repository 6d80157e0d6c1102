import { FNV_BASIS, FNV_PRIME, hashText } from "../hash.ts";

/** A model needs only hashes. Making a string of each word would take most of the time to judge a message. */
export interface Words {
  hashes: number[];
  /** Only on request. */
  spellings: string[] | undefined;
}

const UNSPACED =
  /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]+$/u;
const EMOJI = /(?![©®™])\p{Extended_Pictographic}/u;
const MAX_RUN = 30;
const MAX_JOINS = 3;

const LETTER = 1;
/** Where a script has no spaces each character stands as a word, and word pairs recover its vocabulary. */
const ALONE = 2;
/** Part of a word only between letters, as in "don't" and "shop.example". */
const JOINER = 3;
const SPACE = 4;
/** By code point, filled in as each is met. A surrogate has no kind of its own, and stays 0. */
const knownKinds = new Uint8Array(0x110000);

/** The first words of a text in any script, in lower case. */
export function wordsOf(written: string, limit: number, spelled: boolean): Words {
  // The padding lets the loop look ahead without a check.
  const text = `${written.toLowerCase()}  `;
  const end = text.length - 2;
  const kinds = knownKinds;
  const { imul } = Math;
  const hashes: number[] = [];
  const spellings: string[] | undefined = spelled ? [] : undefined;
  for (let at = 0, count = 0; at < end && count < limit; ) {
    let code = text.charCodeAt(at);
    const kind = kinds[code] || kindAt(text, at);
    if (kind > ALONE) {
      at++;
      continue;
    }
    const start = at;
    let hash = FNV_BASIS;
    if (kind === ALONE) {
      at += (text.codePointAt(at) as number) > 0xffff ? 2 : 1;
      hash = hashText(text.slice(start, at));
    } else {
      for (let joins = 0, stop = at + MAX_RUN; ; stop = at + 1 + MAX_RUN) {
        do {
          hash = imul(hash ^ code, FNV_PRIME);
          code = text.charCodeAt(++at);
        } while ((kinds[code] || kindAt(text, at)) === LETTER && at < stop);
        if (kinds[code] !== JOINER || joins++ === MAX_JOINS || kindAt(text, at + 1) !== LETTER) break;
      }
    }
    hashes[count++] = hash;
    spellings?.push(text.slice(start, at));
  }
  return { hashes, spellings };
}

/** Two neighbouring words as their script writes them. */
export function joinWords(first: string, second: string): string {
  return UNSPACED.test(first + second) ? first + second : `${first} ${second}`;
}

function kindAt(text: string, at: number): number {
  const before = text.codePointAt(Math.max(0, at - 1)) as number;
  const point = before > 0xffff ? before : (text.codePointAt(at) as number);
  if (point >= 0xd800 && point <= 0xdfff) return SPACE;
  knownKinds[point] ||= kindOf(String.fromCodePoint(point));
  return knownKinds[point] as number;
}

function kindOf(character: string): number {
  if (UNSPACED.test(character) || "!%".includes(character) || EMOJI.test(character)) return ALONE;
  if (/[\p{L}\p{M}\p{N}\p{Sc}]/u.test(character)) return LETTER;
  return "'._-".includes(character) ? JOINER : SPACE;
}
