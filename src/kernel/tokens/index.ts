// The tokens kernel's exports. `src/classifier/default/tokens-kernel.ts` gives their types.

import { Features } from "./features";
import { Headers } from "./headers";
import { Numbers } from "./numbers";
import { piecesOf, triplesOf, Words, wordsOf } from "./words";

export { forget, keep, received, reserve } from "../text";
export { fluencyIn } from "./fluency";
export { withoutSalad } from "./salad";
export { shapeOf } from "./shapes";

let isSpelled = false;

/** Until the next call, tokens are given their names or not. */
export function spell(wanted: bool): void {
  isSpelled = wanted;
}

export function newNumbers(length: i32): Numbers {
  const numbers = new Numbers().reserve(length);
  numbers.length = length;
  return numbers;
}

export function newFeatures(): Features {
  return new Features();
}

export function readWords(text: string, limit: i32): Words {
  return wordsOf(text, limit, isSpelled);
}

/** Each token of the list ends with a NUL. */
export function readTokens(list: string): Words {
  return piecesOf(list, 0, isSpelled);
}

export function readTriples(text: string): Words {
  return triplesOf(text, isSpelled);
}

export function hashesOf(words: Words): Numbers {
  return words.hashes;
}

export function add(features: Features, context: string, words: Words, pairs: bool, limit: i32): void {
  features.add(context, words, pairs, limit);
}

export function distinctSlots(features: Features): Numbers {
  features.dropRepeats();
  return features.slots;
}

/** In the order of the slots, with a NUL between them. */
export function namesIn(features: Features): string {
  return features.names.join("\0");
}

export function readHeaders(names: string, values: string, plainValues: string): Headers {
  return new Headers(names, values, plainValues, isSpelled);
}

export function addHeaders(headers: Headers, author: Features, route: Features): void {
  headers.addTo(author, route);
}

export function marksOf(headers: Headers, rows: i32): Numbers {
  return headers.marks(rows);
}

/** The slots of `frame`, and then those of a passage of a text. */
export function slotsOfPassage(frame: Numbers, text: Numbers, start: i32, end: i32, pairs: bool): Numbers {
  const features = new Features();
  const words = new Words(false);
  features.slots = frame.slice(0, frame.length);
  words.hashes = text.slice(start, end);
  features.add("", words, pairs);
  return distinctSlots(features);
}
