import { hashText } from "../hash.ts";
import { joinWords, type Words, wordsOf } from "./words.ts";

const SLOT_BITS = 18;
/** Tokens are hashed into a table of this size, so a model has a fixed size and is saved as one array. */
export const SLOT_COUNT = 2 ** SLOT_BITS;
const SHIFT = 32 - SLOT_BITS;
const GOLDEN = 0x9e3779b1 | 0;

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
  readonly #slots: number[];
  /** The readable token in each slot. Built only on request, since it triples the work. */
  readonly names: Map<number, string> | undefined;

  constructor(named: boolean, slots: number[] = []) {
    this.#slots = slots;
    this.names = named ? new Map() : undefined;
  }

  /** The first words of a text, spelled out if tokens are named. */
  read(text: string, limit = text.length): Words {
    return wordsOf(text, limit, this.names !== undefined);
  }

  /** Adds each token whole and, with `pairs`, each pair of neighbours. */
  addTokens(context: string, tokens: string[], pairs = false): void {
    this.addWords(context, { hashes: tokens.map((token) => hashText(token)), spellings: tokens }, pairs);
  }

  addWords(context: string, { hashes, spellings }: Words, pairs = false, limit = hashes.length): void {
    const slots = this.#slots;
    const { names } = this;
    const { imul } = Math;
    const seed = hashText(context);
    const count = Math.min(limit, hashes.length);
    let previous = 0;
    for (let index = 0, length = slots.length; index < count; index++) {
      const hash = imul((hashes[index] as number) ^ seed, GOLDEN);
      slots[length++] = hash >>> SHIFT;
      names?.set(hash >>> SHIFT, context + spellings?.[index]);
      if (pairs && index > 0) {
        const slot = imul(((previous << 13) | (previous >>> 19)) ^ hash, GOLDEN) >>> SHIFT;
        slots[length++] = slot;
        names?.set(slot, context + joinWords(spellings?.[index - 1] ?? "", spellings?.[index] ?? ""));
      }
      previous = hash;
    }
  }

  /** Adds each run of three characters. */
  addTriples(context: string, text: string): void {
    const triples: string[] = [];
    for (let at = 3; at <= text.length; at++) triples.push(text.slice(at - 3, at));
    this.addTokens(context, triples);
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
