// Good text pasted around a spam must not excuse it, so a message can also be read a passage at a time.

import { fluencyIn } from "../starter/fluency.ts";
import { Features } from "./features.ts";
import type { Part, Reading } from "./views.ts";

/** In words. A pitch comes first if it is to be read, and may be short. */
const BEGINNINGS = [20, 45, 100];
const LATER_WORDS = 70;

/** The message as it would be with only one passage of its text, for each passage. None for a very short text. */
export function passagesOf(reading: Reading): Part[] {
  const { length } = reading.wording.text.hashes;
  const passages = BEGINNINGS.filter((end) => end < length).map((end) => passageOf(reading, 0, end));
  for (let start = LATER_WORDS; start + LATER_WORDS / 2 < length; start += LATER_WORDS)
    passages.push(passageOf(reading, start, start + LATER_WORDS));
  return passages;
}

function passageOf({ slots, fluency, wording }: Reading, start: number, end: number): Part {
  const words = { hashes: wording.text.hashes.slice(start, end), spellings: undefined };
  const inFrame = (view: "opening" | "content"): number[] => {
    const features = new Features(false, slots[view].slice(0, wording.frame[view]));
    features.addWords("", words, view === "opening");
    return features.distinctSlots();
  };
  return {
    slots: { ...slots, opening: inFrame("opening"), content: inFrame("content") },
    // A few words are an uncertain guide to their language.
    fluency: (fluency + fluencyIn(wording.subject.hashes, words.hashes)) / 2,
  };
}
