import { hashText } from "./hash.ts";
import { joinWords } from "./words.ts";

const SLOT_BITS = 18;
/** Tokens are hashed into a table of this size, so a model has a fixed size and is saved as plain arrays. */
export const SLOT_COUNT = 2 ** SLOT_BITS;
const SHIFT = 32 - SLOT_BITS;
const GOLDEN = 0x9e3779b1;
const MAX_REMEMBERED_HASHES = 50_000;

// Where JavaScript is interpreted, looking a word up is far quicker than hashing it again.
const hashes = new Map<string, number>();

function rememberHash(word: string): number {
  if (hashes.size >= MAX_REMEMBERED_HASHES) hashes.clear();
  const hash = hashText(word);
  // A word cut from a message would keep that whole message in memory.
  hashes.set(word.length > 12 ? structuredClone(word) : word, hash);
  return hash;
}

/** The distinct tokens of one view of a message, as table slots. */
export class Features {
  readonly slots = new Set<number>();
  /** The readable token in each slot. Built only on request, since it triples the work. */
  readonly names: Map<number, string> | undefined;

  constructor(named: boolean) {
    this.names = named ? new Map() : undefined;
  }

  add(context: string, token: string): void {
    this.addWords(context, [token]);
  }

  /** Adds each word and, with `pairs`, each pair of neighbours. */
  addWords(context: string, words: readonly string[], pairs = false): void {
    const { slots, names } = this;
    const { imul } = Math;
    const seed = hashes.get(context) ?? rememberHash(context);
    let previous = 0;
    for (let index = 0; index < words.length; index++) {
      const word = words[index] as string;
      const hash = imul((hashes.get(word) ?? rememberHash(word)) ^ seed, GOLDEN);
      slots.add(hash >>> SHIFT);
      names?.set(hash >>> SHIFT, context + word);
      if (pairs && index > 0) {
        const slot = imul(((previous << 13) | (previous >>> 19)) ^ hash, GOLDEN) >>> SHIFT;
        slots.add(slot);
        names?.set(slot, context + joinWords(words[index - 1] as string, word));
      }
      previous = hash;
    }
  }
}
