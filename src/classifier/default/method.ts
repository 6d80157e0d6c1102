import type { Excerpt } from "../../mail/excerpt.ts";
import { Features } from "../features.ts";
import type { Clue, Lesson, Method, Model, ModelState } from "../method.ts";
import { DEFAULT_THRESHOLDS } from "../verdict.ts";
import { addContentTokens } from "./content-tokens.ts";
import { CountLearner } from "./count-learner.ts";
import { GaussianLearner } from "./gaussian-learner.ts";
import { addHeaderTokens } from "./header-tokens.ts";
import { type Learner, logOdds } from "./learner.ts";

/** One way of looking at a message, with a learner of its own so that no view drowns another. */
interface View {
  addTokens(excerpt: Excerpt, features: Features): void;
  Learner: { new (state: Float32Array): Learner; STATE_LENGTH: number };
  learnsFromSent: boolean;
}

const VIEWS: View[] = [
  { addTokens: addHeaderTokens, Learner: GaussianLearner, learnsFromSent: false },
  { addTokens: addContentTokens, Learner: CountLearner, learnsFromSent: true },
];

function featuresOf(view: View, excerpt: Excerpt, named = false): Features {
  const features = new Features(named);
  view.addTokens(excerpt, features);
  return features;
}

class DefaultModel implements Model {
  readonly state: ModelState = [];
  readonly #witnesses: { view: View; learner: Learner }[];

  constructor(saved?: ModelState) {
    this.#witnesses = VIEWS.map((view, index) => {
      const state = saved?.[index] ?? new Float32Array(view.Learner.STATE_LENGTH);
      this.state.push(state);
      return { view, learner: new view.Learner(state) };
    });
  }

  score(excerpt: Excerpt): number {
    let score = 0;
    for (const { view, learner } of this.#witnesses)
      score += logOdds(learner, featuresOf(view, excerpt).slots);
    return score;
  }

  explain(excerpt: Excerpt): Clue[] {
    return this.#witnesses
      .flatMap(({ view, learner }) => {
        const { slots, names = [] } = featuresOf(view, excerpt, true);
        return [...names].map(([slot, token]) => ({
          token,
          weight: learner.weight(slot) / Math.sqrt(slots.size),
        }));
      })
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  }

  learn({ excerpt, label, sent }: Lesson): void {
    for (const { view, learner } of this.#witnesses) {
      if (view.learnsFromSent || !sent) learner.learn(featuresOf(view, excerpt).slots, label);
    }
  }
}

export const defaultMethod: Method = {
  version: "default-1",
  thresholds: DEFAULT_THRESHOLDS,
  tokens: (excerpt) => VIEWS.flatMap((view) => [...(featuresOf(view, excerpt, true).names?.values() ?? [])]),
  createModel: (state) => new DefaultModel(state),
};
