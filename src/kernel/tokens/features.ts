import { SLOT_BITS } from "./codes";
import { hashOf } from "./hash";
import { joinWords, Words } from "./words";

const SLOT_COUNT = 1 << SLOT_BITS;
const SHIFT = 32 - SLOT_BITS;
const GOLDEN = 0x9e3779b1;
/** A bit for each slot, and all clear between two searches for repeats. */
const seen = memory.data(SLOT_COUNT >> 3);

/** The tokens of one view of a message, as table slots. */
export class Features {
  slots: i32[] = [];
  /** The readable token of each slot, if its words were spelled. */
  names: string[] = [];

  /** Adds the first words and, with `pairs`, each pair of neighbours. */
  add(context: string, words: Words, pairs: bool = false, limit: i32 = i32.MAX_VALUE): void {
    const spellings = words.spellings;
    const seed = hashOf(context);
    let previous = 0;
    for (let index = 0; index < min(limit, words.hashes.length); index++) {
      const hash = (words.hashes[index] ^ seed) * GOLDEN;
      this.slots.push(hash >>> SHIFT);
      if (spellings) this.names.push(context + spellings[index]);
      if (pairs && index > 0) {
        this.slots.push(((rotl(previous, 13) ^ hash) * GOLDEN) >>> SHIFT);
        if (spellings) this.names.push(context + joinWords(spellings[index - 1], spellings[index]));
      }
      previous = hash;
    }
  }

  /** Leaves each slot once, in order of first appearance. */
  dropRepeats(): void {
    const slots = this.slots;
    const names = this.names;
    let length = 0;
    for (let index = 0; index < slots.length; index++) {
      const place = seen + (slots[index] >> 3);
      const bit = 1 << (slots[index] & 7);
      if (load<u8>(place) & bit) continue;
      store<u8>(place, load<u8>(place) | bit);
      if (names.length > 0) names[length] = names[index];
      slots[length++] = slots[index];
    }
    for (let index = 0; index < length; index++) store<u8>(seen + (slots[index] >> 3), 0);
    slots.length = length;
    names.length = min(length, names.length);
  }
}
