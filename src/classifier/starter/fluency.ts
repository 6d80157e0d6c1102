import { type Excerpt, headerValue } from "../../mail/excerpt.ts";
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
export function fluencyIn(excerpt: Excerpt): number {
  const text = `${headerValue(excerpt, "subject")} ${excerpt.text.slice(0, 12 * WORDS_READ)}`;
  const { hashes } = wordsOf(text, WORDS_READ, false);
  const common = hashes.filter((hash) => COMMON_ENGLISH.has(hash)).length;
  return Math.min(1, common / (FLUENT_SHARE * (hashes.length || 1)));
}
