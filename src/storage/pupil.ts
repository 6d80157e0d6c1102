import { Engine } from "../classifier/engine.ts";
import type { Method } from "../classifier/method.ts";
import type { Scored } from "../classifier/threshold-advice.ts";
import { knowsEnough } from "../classifier/verdict.ts";
import { BEFORE_ALL, lessonOf } from "./examples.ts";
import type { Example, SavedModel } from "./schema.ts";

const MAX_HISTORY = 2000;

/** An engine, and how far through the examples it has come. */
export class Pupil {
  readonly engine: Engine;
  lastOrder: number;
  /** The latest examples' scores from just before each was learned. */
  readonly history: Scored[];
  readonly doubted: string[];

  constructor(method: Method, saved?: SavedModel) {
    this.engine = new Engine(method, saved);
    this.lastOrder = saved?.lastOrder ?? BEFORE_ALL;
    this.history = saved?.history ?? [];
    this.doubted = saved?.doubted ?? [];
  }

  teach(examples: readonly Example[]): void {
    const { engine } = this;
    for (const example of examples) {
      const lesson = lessonOf(example);
      const score = !lesson.sent && knowsEnough(engine.learned) ? engine.score(lesson.excerpt) : undefined;
      // With a label that is not believed, it would show as an error at every threshold.
      if (!engine.learn(lesson)) this.doubted.push(example.fingerprint);
      else if (score !== undefined) this.history.push({ label: lesson.label, score, order: example.order });
      this.lastOrder = Math.max(this.lastOrder, example.order);
    }
    this.history.splice(0, this.history.length - MAX_HISTORY);
  }

  toSaved(): SavedModel {
    const { engine, lastOrder, history, doubted } = this;
    return { ...engine.saved, lastOrder, history, doubted };
  }
}
