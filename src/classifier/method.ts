import type { Excerpt } from "../mail/excerpt.ts";
import type { Thresholds } from "./verdict.ts";

export type Label = "ham" | "spam";

export interface Lesson {
  excerpt: Excerpt;
  label: Label;
  /** Mail the user wrote has no delivery headers, so it teaches content only. */
  sent?: boolean;
  /** The label comes from where the message lies, and the user has not said so. */
  presumed?: boolean;
  /** Its presumed label is too unlikely to learn from. Only the engine sets this, for a model with `doubtAbout`. */
  doubted?: boolean;
}

/** A `slight` doubt gives way if the user goes on keeping such mail. A `grave` one needs their answer. */
export type Doubt = "slight" | "grave";

/** A token, and how much it added to the score. */
export interface Clue {
  token: string;
  weight: number;
}

/** Equally strong clues keep their order. */
export function strongestFirst(clues: Clue[]): Clue[] {
  return clues.sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}

/** Its state is anything that a structured clone keeps, and suits only the method version that made it. */
export interface Model<State = unknown> {
  /** The log-odds that the message is spam. */
  score(excerpt: Excerpt): number;
  /** The score's evidence, strongest first. */
  explain(excerpt: Excerpt): Clue[];
  /** Nothing, unless a presumed label is too unlikely to learn from. */
  doubtAbout?(lesson: Lesson): Doubt | undefined;
  learn(lesson: Lesson): void;
  readonly state: State;
}

export interface Method<State = unknown> {
  /** Changes whenever the same lessons would give another state, so that saved models are rebuilt. */
  version: string;
  /** Where its verdicts are cut until the user says otherwise. */
  thresholds: Thresholds;
  /** It can judge before it has learned anything. */
  hasStarter?: boolean;
  tokens(excerpt: Excerpt): string[];
  createModel(state?: State): Model<State>;
}
