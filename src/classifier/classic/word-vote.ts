import type { Clue, Label } from "../method.ts";
import { countingMethod, HIGHER_WINS, sightingsOf, type Tally } from "./counting-method.ts";
import { plainWords } from "./multinomial.ts";

/** A message goes to the list that holds more of its words. The score is the lead in votes. */
export const wordVoteMethod = countingMethod({
  version: "word-vote-1",
  thresholds: HIGHER_WINS,
  tokens: (excerpt) => [...new Set(plainWords(excerpt))],
  weigh: (tokens, tally) =>
    tokens.flatMap((token): Clue[] => {
      const { ham, spam } = sightingsOf(token, tally);
      const weight = Math.sign(spam) - Math.sign(ham);
      return weight === 0 ? [] : [{ token, weight }];
    }),
});

export function wordList({ sightings }: Tally, label: Label): string[] {
  return [...sightings[label].keys()].sort();
}
