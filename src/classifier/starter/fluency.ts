import { wordsOf } from "../default/words.ts";

const COMMON_ENGLISH = new Set(
  wordsOf(
    `the and of to you your for this that with our are be from have it on is at or by not can if has more will
    please here now get new my us about`,
    Number.POSITIVE_INFINITY,
    false,
  ).hashes,
);
const WORDS_READ = 120;
/** English prose has about twice this share of those words. */
const FLUENT_SHARE = 0.12;

/** From 0 to 1: how far a message is in English, the only language of which the starter has seen real good mail. */
export function fluencyIn(subject: readonly number[], text: readonly number[]): number {
  const words = subject.concat(text.slice(0, WORDS_READ)).slice(0, WORDS_READ);
  let common = 0;
  for (const word of words) if (COMMON_ENGLISH.has(word)) common++;
  return Math.min(1, common / (FLUENT_SHARE * (words.length || 1)));
}
