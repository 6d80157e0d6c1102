import { SLOT_BITS } from "./codes";
import { hashOf } from "./hash";
import { Numbers } from "./numbers";
import { joinWords, Words } from "./words";

const SLOT_COUNT = 1 << SLOT_BITS;
const SHIFT = 32 - SLOT_BITS;
const GOLDEN = 0x9e3779b1;
/** A bit for each slot, and all clear between two searches for repeats. */
const seen = memory.data(SLOT_COUNT >> 3);

/** The tokens of one view of a message, as table slots. */
export class Features {
  slots: Numbers = new Numbers();
  /** The readable token of each slot, if its words were spelled. */
  names: string[] = [];

  /** Adds the first words and, with `pairs`, each pair of neighbours. */
  add(context: string, words: Words, pairs: bool = false, limit: i32 = i32.MAX_VALUE): void {
    const spellings = words.spellings;
    const seed = hashOf(context);
    const hashes = words.hashes;
    const count = min(limit, hashes.length);
    const slots = this.slots.reserve(2 * count);
    let previous = 0;
    for (let index = 0; index < count; index++) {
      const hash = (hashes.at(index) ^ seed) * GOLDEN;
      slots.add(hash >>> SHIFT);
      if (spellings) this.names.push(context + spellings[index]);
      if (pairs && index > 0) {
        slots.add(((rotl(previous, 13) ^ hash) * GOLDEN) >>> SHIFT);
        if (spellings) this.names.push(context + joinWords(spellings[index - 1], spellings[index]));
      }
      previous = hash;
    }
  }

  /** Leaves each slot once, in order of first appearance. */
  dropRepeats(): void {
    const slots = this.slots;
    const names = this.names;
    const count = slots.length;
    const isNamed = names.length > 0;
    slots.length = 0;
    for (let index = 0; index < count; index++) {
      const slot = slots.at(index);
      const bits: i32 = load<u8>(seen + (slot >> 3));
      if (bits & (1 << (slot & 7))) continue;
      store<u8>(seen + (slot >> 3), bits | (1 << (slot & 7)));
      if (isNamed) names[slots.length] = names[index];
      slots.add(slot);
    }
    for (let index = 0; index < slots.length; index++) store<u8>(seen + (slots.at(index) >> 3), 0);
    if (isNamed) names.length = slots.length;
  }
}
