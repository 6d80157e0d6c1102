import { sum } from "es-toolkit";
import type { Excerpt } from "../../mail/excerpt.ts";
import { type Clue, type Label, type Method, strongestFirst } from "../method.ts";
import type { LabelCounts, Thresholds } from "../verdict.ts";
import { taughtPart } from "./message-text.ts";

/** All that a counting method remembers. The counts are exact: no two tokens share a place. */
export interface Tally {
  messages: LabelCounts;
  /** The sum of each label's sightings. */
  words: LabelCounts;
  sightings: Record<Label, Map<string, number>>;
}

interface CountingRules {
  version: string;
  thresholds: Thresholds;
  /** A token counts as often as it is listed. */
  tokens(excerpt: Excerpt): string[];
  /** The tokens that have a say, each with its log-odds. */
  weigh(tokens: readonly string[], tally: Tally): Clue[];
  /** Multiplies their odds if left out. */
  combine?(weights: readonly number[]): number;
}

/** The higher class wins, and only a dead heat is unsure. */
export const HIGHER_WINS: Thresholds = { ham: 50, spam: 50.001 };

export function countingMethod(rules: CountingRules): Method<Tally> {
  const { version, thresholds, tokens, weigh, combine = sum } = rules;
  return {
    version,
    thresholds,
    tokens,
    createModel: (state = emptyTally()) => ({
      state,
      score: (excerpt) => combine(weigh(tokens(excerpt), state).map(({ weight }) => weight)),
      explain: (excerpt) => strongestFirst(weigh(tokens(excerpt), state)),
      learn(lesson) {
        const seen = tokens(taughtPart(lesson));
        state.messages[lesson.label]++;
        state.words[lesson.label] += seen.length;
        countInto(state.sightings[lesson.label], seen);
      },
    }),
  };
}

export function sightingsOf(token: string, { sightings }: Tally): LabelCounts {
  return { ham: sightings.ham.get(token) ?? 0, spam: sightings.spam.get(token) ?? 0 };
}

export function countInto(counts: Map<string, number>, tokens: readonly string[]): Map<string, number> {
  for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  return counts;
}

function emptyTally(): Tally {
  return {
    messages: { ham: 0, spam: 0 },
    words: { ham: 0, spam: 0 },
    sightings: { ham: new Map(), spam: new Map() },
  };
}
