import { FNV_BASIS } from "../../classifier/fnv";
import { codeAt, find } from "../text";
import { isSurrogate, kindAt, knownTraitsOf } from "./characters";
import { JOINER, LETTER, UNSPACED, WORD_KINDS } from "./codes";
import { hashOf, mix } from "./hash";
import { Numbers } from "./numbers";

const MAX_RUN = 30;
const MAX_JOINS = 3;

/** A model needs only hashes. Making a string of each word would take most of the time to judge a message. */
export class Words {
  hashes: Numbers = new Numbers();
  /** Only on request. */
  spellings: string[] | null;

  constructor(isSpelled: bool) {
    this.spellings = isSpelled ? [] : null;
  }

  add(text: string, start: i32, end: i32): void {
    const spellings = this.spellings;
    this.hashes.reserve(1).add(hashOf(text, start, end));
    if (spellings) spellings.push(text.substring(start, end));
  }
}

/** The first words of a text in any script. */
export function wordsOf(text: string, limit: i32, isSpelled: bool): Words {
  const words = new Words(isSpelled);
  const spellings = words.spellings;
  const end = text.length;
  const hashes = words.hashes.reserve(min(limit, end));
  for (let at = 0; at < end && hashes.length < limit; ) {
    const start = at;
    let kind = knownTraitsOf(codeAt(text, at)) & WORD_KINDS || kindAt(text, at);
    if (kind >= JOINER) {
      at++;
      continue;
    }
    let hash = FNV_BASIS;
    if (kind !== LETTER) {
      at += isSurrogate(codeAt(text, at)) && at + 1 < end ? 2 : 1;
      hash = hashOf(text, start, at);
    } else {
      for (let joins = 0, stop = at + MAX_RUN; ; stop = at + 1 + MAX_RUN) {
        do {
          hash = mix(hash, codeAt(text, at++));
          kind = (at < end ? knownTraitsOf(codeAt(text, at)) & WORD_KINDS : 0) || kindAt(text, at);
        } while (kind === LETTER && at < stop);
        if (kind !== JOINER || joins++ === MAX_JOINS || kindAt(text, at + 1) !== LETTER) break;
      }
    }
    hashes.add(hash);
    if (spellings) spellings.push(text.substring(start, at));
  }
  return words;
}

/** Each piece of a list whole. Every piece ends with `terminator`. */
export function piecesOf(list: string, terminator: i32, isSpelled: bool): Words {
  const words = new Words(isSpelled);
  for (let start = 0, end = 0; start < list.length; start = end + 1) {
    end = find(list, terminator, start, list.length);
    words.add(list, start, end);
  }
  return words;
}

export function oneWord(token: string, isSpelled: bool): Words {
  const words = new Words(isSpelled);
  words.add(token, 0, token.length);
  return words;
}

/** Each run of three characters. */
export function triplesOf(text: string, isSpelled: bool): Words {
  const words = new Words(isSpelled);
  for (let end = 3; end <= text.length; end++) words.add(text, end - 3, end);
  return words;
}

/** Two neighbouring words as their script writes them. */
export function joinWords(first: string, second: string): string {
  return kindAt(first, 0) === UNSPACED && kindAt(second, 0) === UNSPACED
    ? first + second
    : `${first} ${second}`;
}
