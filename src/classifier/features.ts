import { hashText } from "./hash.ts";
import { joinWords } from "./words.ts";

const SLOT_BITS = 18;
/** Tokens are hashed into a table of this size, so a model has a fixed size and is saved as plain arrays. */
export const SLOT_COUNT = 2 ** SLOT_BITS;
const SHIFT = 32 - SLOT_BITS;
const GOLDEN = 0x9e3779b1;

// Marking slots in a table finds repeats several times faster than a Set. Each search has a mark of its own.
const marks = new Uint8Array(SLOT_COUNT);
let lastMark = 0;

function nextMark(): number {
  if (lastMark === 255) marks.fill(0);
  lastMark = (lastMark % 255) + 1;
  return lastMark;
}

/** The tokens of one view of a message, as table slots. */
export class Features {
  readonly #slots: number[] = [];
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
    const { names } = this;
    const slots = this.#slots;
    const { imul } = Math;
    const seed = hashText(context);
    let previous = 0;
    for (let index = 0; index < words.length; index++) {
      const word = words[index] as string;
      const hash = imul(hashText(word) ^ seed, GOLDEN);
      slots.push(hash >>> SHIFT);
      names?.set(hash >>> SHIFT, context + word);
      if (pairs && index > 0) {
        const slot = imul(((previous << 13) | (previous >>> 19)) ^ hash, GOLDEN) >>> SHIFT;
        slots.push(slot);
        names?.set(slot, context + joinWords(words[index - 1] as string, word));
      }
      previous = hash;
    }
  }

  addAll(other: Features): void {
    this.#slots.push(...other.#slots);
    if (this.names) for (const [slot, name] of other.names ?? []) this.names.set(slot, name);
  }

  /** Each slot once, in order of first appearance. */
  distinctSlots(): number[] {
    const slots = this.#slots;
    const table = marks;
    const mark = nextMark();
    const distinct: number[] = [];
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index] as number;
      if (table[slot] === mark) continue;
      table[slot] = mark;
      distinct.push(slot);
    }
    return distinct;
  }
}
