import type { Method, Model } from "../classifier/method.ts";
import type { Scored } from "../classifier/threshold-advice.ts";
import { knowsEnough, type LabelCounts } from "../classifier/verdict.ts";
import { BEFORE_ALL, lessonOf } from "./examples.ts";
import type { Example, SavedModel } from "./schema.ts";

const MAX_HISTORY = 2000;

/** A model, and how far through the examples it has come. */
export class Pupil {
  readonly model: Model;
  lastOrder: number;
  /** The latest examples' scores from just before each was learned. */
  readonly history: Scored[];
  readonly #learned: LabelCounts;

  constructor(
    readonly method: Method,
    saved?: SavedModel,
  ) {
    this.model = method.createModel(saved?.state);
    this.lastOrder = saved?.lastOrder ?? BEFORE_ALL;
    this.history = saved?.history ?? [];
    this.#learned = saved?.learned ?? { ham: 0, spam: 0 };
  }

  teach(examples: readonly Example[]): void {
    for (const example of examples) {
      const lesson = lessonOf(example);
      if (!lesson.sent) {
        if (knowsEnough(this.#learned))
          this.history.push({ label: lesson.label, score: this.model.score(lesson.excerpt) });
        this.#learned[lesson.label]++;
      }
      this.model.learn(lesson);
      this.lastOrder = Math.max(this.lastOrder, example.order);
    }
    this.history.splice(0, this.history.length - MAX_HISTORY);
  }

  toSaved(): SavedModel {
    const { method, model, lastOrder, history } = this;
    return { version: method.version, state: model.state, lastOrder, history, learned: this.#learned };
  }
}
