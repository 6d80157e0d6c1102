import { hashText } from "./hash.ts";
import { joinWords } from "./words.ts";

const SLOT_BITS = 19;
/** Tokens are hashed into a table of this size, so a model has a fixed size and is saved as plain arrays. */
export const SLOT_COUNT = 2 ** SLOT_BITS;

/** The distinct tokens of one view of a message, as table slots. */
export class Features {
  readonly slots = new Set<number>();
  /** The readable token in each slot. Built only on request, since it triples the work. */
  readonly names: Map<number, string> | undefined;

  constructor(named: boolean) {
    this.names = named ? new Map() : undefined;
  }

  add(context: string, token: string): void {
    const slot = slotOf(hashText(token, hashText(context)));
    this.slots.add(slot);
    this.names?.set(slot, context + token);
  }

  /** Adds each word, and each pair of neighbours. */
  addPhrase(context: string, words: readonly string[]): void {
    const seed = hashText(context);
    let previousHash = 0;
    let previousWord: string | undefined;
    for (const word of words) {
      const hash = hashText(word, seed);
      const slot = slotOf(hash);
      this.slots.add(slot);
      this.names?.set(slot, context + word);
      if (previousWord !== undefined) {
        const pairSlot = slotOf(Math.imul(previousHash, 0x85ebca6b) + hash);
        this.slots.add(pairSlot);
        this.names?.set(pairSlot, context + joinWords(previousWord, word));
      }
      previousHash = hash;
      previousWord = word;
    }
  }
}

function slotOf(hash: number): number {
  return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> (32 - SLOT_BITS);
}
