import { codeAt, find } from "../text";
import { isSurrogate, kindAt } from "./characters";
import { JOINER, LETTER, UNSPACED } from "./codes";
import { hashOf } from "./hash";

const MAX_RUN = 30;
const MAX_JOINS = 3;

/** A model needs only hashes. Making a string of each word would take most of the time to judge a message. */
export class Words {
  hashes: i32[] = [];
  /** Only on request. */
  spellings: string[] | null;

  constructor(isSpelled: bool) {
    this.spellings = isSpelled ? [] : null;
  }

  add(text: string, start: i32, end: i32): void {
    const spellings = this.spellings;
    this.hashes.push(hashOf(text, start, end));
    if (spellings) spellings.push(text.substring(start, end));
  }
}

/** The first words of a text in any script. */
export function wordsOf(text: string, limit: i32, isSpelled: bool): Words {
  const words = new Words(isSpelled);
  for (let at = 0; at < text.length && words.hashes.length < limit; ) {
    const start = at;
    const kind = kindAt(text, at);
    if (kind === LETTER) at = endOfWord(text, at);
    else at += kind < JOINER && isSurrogate(codeAt(text, at)) ? 2 : 1;
    if (kind < JOINER) words.add(text, start, min(at, text.length));
  }
  return words;
}

function endOfWord(text: string, start: i32): i32 {
  let at = start;
  for (let joins = 0, stop = at + MAX_RUN; ; stop = at + 1 + MAX_RUN) {
    do at++;
    while (kindAt(text, at) === LETTER && at < stop);
    if (kindAt(text, at) !== JOINER || joins++ === MAX_JOINS || kindAt(text, at + 1) !== LETTER) break;
  }
  return at;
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
