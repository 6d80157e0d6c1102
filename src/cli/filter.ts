import type { Lesson, Method, Model } from "../classifier/method.ts";
import { methodNamed } from "../classifier/methods.ts";
import {
  knowsEnough,
  type LabelCounts,
  type Thresholds,
  type Verdict,
  verdictOf,
} from "../classifier/verdict.ts";
import type { Excerpt } from "../mail/excerpt.ts";
import type { Settings } from "../storage/schema.ts";

export interface Judgement {
  verdict: Verdict;
  score: number;
}

/** A model, with what it takes to turn its scores into verdicts. */
export class Filter {
  readonly method: Method;
  readonly model: Model;
  readonly thresholds: Thresholds;

  /** A database's thresholds belong to its own method. */
  constructor(
    settings: Settings,
    methodName = settings.method,
    readonly learned: LabelCounts = { ham: 0, spam: 0 },
    state?: unknown,
  ) {
    this.method = methodNamed(methodName);
    this.model = this.method.createModel(state);
    this.thresholds = methodName === settings.method ? settings.thresholds : this.method.thresholds;
  }

  learn(lesson: Lesson): void {
    this.model.learn(lesson);
    if (!lesson.sent) this.learned[lesson.label]++;
  }

  judge(excerpt: Excerpt, trustEarly = false): Judgement {
    const score = this.model.score(excerpt);
    const verdict = trustEarly || knowsEnough(this.learned) ? verdictOf(score, this.thresholds) : "unsure";
    return { verdict, score };
  }
}
