import { stemmer } from "stemmer";
import type { Excerpt } from "../../mail/excerpt.ts";
import type { Clue, Method } from "../method.ts";
import { countInto, countingMethod, HIGHER_WINS, sightingsOf, type Tally } from "./counting-method.ts";
import { messageText } from "./message-text.ts";

export const WORD_SWITCHES = ["keep-case", "keep-punctuation", "stem", "pairs"] as const;
export type WordSwitch = (typeof WORD_SWITCHES)[number];

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const WORD_OR_MARK = /[\p{L}\p{M}\p{N}]+|\S/gu;

/** The words of the subject and text: without switches, in lower case and without punctuation. */
export function plainWords(excerpt: Excerpt, switches: readonly WordSwitch[] = []): string[] {
  const text = switches.includes("keep-case") ? messageText(excerpt) : messageText(excerpt).toLowerCase();
  const written: string[] = text.match(switches.includes("keep-punctuation") ? WORD_OR_MARK : WORD) ?? [];
  const words = switches.includes("stem") ? written.map(stemKeepingCase) : written;
  if (!switches.includes("pairs")) return words;
  return words.concat(words.slice(1).map((word, index) => `${words[index]} ${word}`));
}

/** The stemmer folds case, which is another switch's business. */
function stemKeepingCase(word: string): string {
  return stemmer(word).replace(/./g, (letter, index: number) =>
    word[index]?.toLowerCase() === letter ? word[index] : letter,
  );
}

/** Naive Bayes on word counts. */
export function multinomialMethod(switches: readonly WordSwitch[]): Method<Tally> {
  return countingMethod({
    version: ["multinomial-1", ...switches].join("+"),
    thresholds: HIGHER_WINS,
    tokens: (excerpt) => plainWords(excerpt, switches),
    weigh: (tokens, tally) =>
      [...countInto(new Map(), tokens)].flatMap(([token, times]): Clue[] => {
        const { ham, spam } = sightingsOf(token, tally);
        if (ham + spam === 0 || tally.words.ham === 0 || tally.words.spam === 0) return [];
        const inSpam = (spam + 1) / tally.words.spam;
        const inHam = (ham + 1) / tally.words.ham;
        return [{ token, weight: times * Math.log(inSpam / inHam) }];
      }),
  });
}
