import { hashOf } from "./hash";
import { Numbers } from "./numbers";

const WORDS_READ = 120;
/** English prose has about twice this share of the commonest words. */
const FLUENT_SHARE = 0.12;

const COMMON_ENGLISH = new Set<i32>();
`the and of to you your for this that with our are be from have it on is at or by not can if has more will
please here now get new my us about`
  .replace("\n", " ")
  .split(" ")
  .forEach((word: string): void => {
    COMMON_ENGLISH.add(hashOf(word));
  });

/** From 0 to 1: how far a subject and a passage of the text are in English. */
export function fluencyIn(subject: Numbers, text: Numbers, start: i32, end: i32): f64 {
  const length = min(WORDS_READ, subject.length + min(end, text.length) - start);
  let common = 0;
  for (let index = 0; index < length; index++)
    if (
      COMMON_ENGLISH.has(index < subject.length ? subject.at(index) : text.at(start + index - subject.length))
    )
      common++;
  return min(1, common / (FLUENT_SHARE * max(length, 1)));
}
