import type { Excerpt } from "../../../mail/excerpt.ts";
import type { Clue, Method, Model } from "../../method.ts";
import { HIGHER_WINS } from "../counting-method.ts";
import { messageText } from "../message-text.ts";
import { answerOf, STEP_BUDGET } from "./machine.ts";
import {
  addToSample,
  breed,
  type Candidate,
  fitnessOf,
  fittest,
  type Population,
  randomPopulation,
  SAMPLE_SIZE,
} from "./population.ts";

const SEED = 1;
/** Enough to follow the mail, and little enough that thousands of examples replay in seconds. */
const ROUNDS_PER_LESSON = 20;

/** Programs seldom read far, so they start at the subject: the first header is much the same in all mail. */
export function programInput(excerpt: Excerpt): Uint8Array {
  return new TextEncoder().encode(messageText(excerpt).slice(0, STEP_BUDGET)).slice(0, STEP_BUDGET);
}

/** A program only says ham or spam. Its fitness says how far to believe it. */
export function programScorer(getCandidate: () => Candidate): Pick<Model, "score" | "explain"> {
  const explain = (excerpt: Excerpt): Clue[] => {
    const candidate = getCandidate();
    const answer = answerOf(candidate.program, programInput(excerpt));
    const fitness = fitnessOf(candidate);
    const trust = Math.log((fitness + 1) / (SAMPLE_SIZE - fitness + 1));
    if (!answer || trust <= 0) return [];
    return [{ token: `program:${answer}`, weight: answer === "spam" ? trust : -trust }];
  };
  return { explain, score: (excerpt) => explain(excerpt)[0]?.weight ?? 0 };
}

/** Goes on evolving as it is taught, on the latest messages of each kind. */
export const evolvedMethod: Method<Population> = {
  version: "evolved-1",
  thresholds: HIGHER_WINS,
  tokens: (excerpt) => [...programInput(excerpt)].map((byte) => byte.toString(16).padStart(2, "0")),
  createModel: (state = randomPopulation(SEED)) => ({
    state,
    ...programScorer(() => fittest(state)),
    learn({ excerpt, label }) {
      addToSample(state, programInput(excerpt), label);
      breed(state, ROUNDS_PER_LESSON);
    },
  }),
};
