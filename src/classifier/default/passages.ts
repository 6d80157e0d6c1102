// Good text pasted around a spam must not excuse it, so a message can also be read a passage at a time.

import { TokensKernel } from "./tokens-kernel.ts";
import type { Part, Reading } from "./views.ts";

/** In words. A pitch comes first if it is to be read, and may be short. */
const BEGINNINGS = [20, 45, 100];
const LATER_WORDS = 70;

/** The message as it would be with only one passage of its text, for each passage. None for a very short text. */
export function passagesOf(reading: Reading): Part[] {
  const kernel = TokensKernel.cleared();
  const { fluencyIn, slotsOfPassage } = kernel.exports;
  const [subject, text] = [kernel.sendNumbers(reading.subject), kernel.sendNumbers(reading.text)];
  const [opening, content] = [
    kernel.sendNumbers(reading.frame.opening),
    kernel.sendNumbers(reading.frame.content),
  ];
  const passageOf = (start: number, end: number): Part => ({
    slots: {
      ...reading.slots,
      opening: kernel.receiveNumbers(slotsOfPassage(opening, text, start, end, true)),
      content: kernel.receiveNumbers(slotsOfPassage(content, text, start, end, false)),
    },
    // A few words are an uncertain guide to their language.
    fluency: (reading.fluency + fluencyIn(subject, text, start, end)) / 2,
  });
  const { length } = reading.text;
  const passages = BEGINNINGS.filter((end) => end < length).map((end) => passageOf(0, end));
  for (let start = LATER_WORDS; start + LATER_WORDS / 2 < length; start += LATER_WORDS)
    passages.push(passageOf(start, start + LATER_WORDS));
  return passages;
}
