import pLimit from "p-limit";
import type { Method, Model } from "../classifier/method.ts";
import type { LabelCounts } from "../classifier/verdict.ts";
import { type Database, getState } from "./database.ts";
import { countExamples, type ExampleCounts, examplesAfter, mostExpendable } from "./examples.ts";
import { type Example, TEACHERS } from "./schema.ts";
import { supersedes } from "./supersedes.ts";

export const MAX_EXAMPLES = 20_000;
/** Making room costs a replay, so it is made for many examples at once. */
const EVICTED_SHARE = 0.05;
/** Examples learned since the last save are learned again at every wake. */
const MAX_UNSAVED = 20;
const BEFORE_ALL = -1;

interface Pupil {
  model: Model;
  lastOrder: number;
}

/** Keeps the stored examples, and a model that equals their replay as soon as `settle` has run. */
export class Trainer {
  readonly #exclusively = pLimit(1);
  #pupil: Pupil;
  #unsaved = 0;
  #isStale = false;
  /** Counts the changes that a replay under way would miss. */
  #rewrites = 0;
  #settling: Promise<void> | undefined;

  private constructor(
    private readonly db: Database,
    private readonly method: Method,
    private readonly limit: number,
    readonly counts: ExampleCounts,
    pupil: Pupil,
  ) {
    this.#pupil = pupil;
  }

  static async open(db: Database, method: Method, limit = MAX_EXAMPLES): Promise<Trainer> {
    const [saved, isStale, counts] = await Promise.all([
      getState(db, "model"),
      getState(db, "modelIsStale"),
      countExamples(db),
    ]);
    const usable = saved?.version === method.version ? saved : undefined;
    const pupil = { model: method.createModel(usable?.state), lastOrder: usable?.lastOrder ?? BEFORE_ALL };
    const trainer = new Trainer(db, method, limit, counts, pupil);
    trainer.#isStale = isStale ?? false;
    for await (const page of examplesAfter(db, pupil.lastOrder)) {
      teach(pupil, page);
      trainer.#unsaved += page.length;
    }
    return trainer;
  }

  get model(): Model {
    return this.#pupil.model;
  }

  /** Sent mail does not count: it shows nothing of how good mail arrives. */
  get learned(): LabelCounts {
    const total = (label: keyof LabelCounts): number =>
      TEACHERS.reduce((sum, teacher) => sum + (teacher === "sent" ? 0 : this.counts[teacher][label]), 0);
    return { ham: total("ham"), spam: total("spam") };
  }

  /** Stores and at once learns each example that says something new, and returns those. */
  add(offered: readonly Example[]): Promise<Example[]> {
    return this.#exclusively(async () => {
      const replaced: Example[] = [];
      const added = new Map<string, Example>();
      const stored = await this.#getAll(offered.map(({ fingerprint }) => fingerprint));
      for (const [index, example] of offered.entries()) {
        const old = stored[index];
        if (added.has(example.fingerprint) || (old && !supersedes(example, old))) continue;
        if (old) replaced.push(old);
        added.set(example.fingerprint, example);
      }
      const examples = [...added.values()];
      await this.#commit(replaced, examples);
      await this.#makeRoom();
      return examples;
    });
  }

  /** Replays if need be, while the old model goes on serving, and saves the model if that is due. */
  settle(): Promise<void> {
    this.#settling ??= this.#catchUp().finally(() => {
      this.#settling = undefined;
    });
    return this.#settling;
  }

  async #catchUp(): Promise<void> {
    while (this.#isStale || this.#unsaved >= MAX_UNSAVED) {
      if (this.#isStale) await this.#replay();
      else await this.#exclusively(() => this.#save());
    }
  }

  async #replay(): Promise<void> {
    const rewrites = this.#rewrites;
    const pupil = { model: this.method.createModel(), lastOrder: BEFORE_ALL };
    for await (const page of examplesAfter(this.db, BEFORE_ALL)) {
      if (rewrites !== this.#rewrites) return;
      teach(pupil, page);
    }
    await this.#exclusively(async () => {
      if (rewrites !== this.#rewrites) return;
      for await (const page of examplesAfter(this.db, pupil.lastOrder)) teach(pupil, page);
      this.#pupil = pupil;
      this.#isStale = false;
      await this.#save();
    });
  }

  async #save(): Promise<void> {
    const { model, lastOrder } = this.#pupil;
    const { store, done } = this.db.transaction("state", "readwrite");
    await Promise.all([
      store.put({ version: this.method.version, state: model.state, lastOrder }, "model"),
      store.put(this.#isStale, "modelIsStale"),
      done,
    ]);
    this.#unsaved = 0;
  }

  async #commit(removed: readonly Example[], added: readonly Example[]): Promise<void> {
    const isRewrite =
      removed.length > 0 ||
      added.some(({ order }, index) => order <= (added[index - 1]?.order ?? this.#pupil.lastOrder));
    const transaction = this.db.transaction(["examples", "state"], "readwrite");
    const store = transaction.objectStore("examples");
    await Promise.all([
      ...removed.map(({ fingerprint }) => store.delete(fingerprint)),
      ...added.map((example) => store.put(example)),
      isRewrite && transaction.objectStore("state").put(true, "modelIsStale"),
      transaction.done,
    ]);
    for (const { teacher, label } of removed) this.counts[teacher][label]--;
    for (const { teacher, label } of added) this.counts[teacher][label]++;
    teach(this.#pupil, added);
    this.#unsaved += added.length;
    if (isRewrite) {
      this.#isStale = true;
      this.#rewrites++;
    }
  }

  async #makeRoom(): Promise<void> {
    const excess = this.learned.ham + this.learned.spam + this.counts.sent.ham - this.limit;
    if (excess <= 0) return;
    const fingerprints = await mostExpendable(
      this.db,
      this.counts,
      excess + Math.floor(this.limit * EVICTED_SHARE),
    );
    await this.#commit(
      (await this.#getAll(fingerprints)).filter((example) => example !== undefined),
      [],
    );
  }

  #getAll(fingerprints: readonly string[]): Promise<(Example | undefined)[]> {
    const { store } = this.db.transaction("examples");
    return Promise.all(fingerprints.map((fingerprint) => store.get(fingerprint)));
  }
}

function teach(pupil: Pupil, examples: readonly Example[]): void {
  for (const { excerpt, label, teacher, order } of examples) {
    pupil.model.learn({ excerpt, label, sent: teacher === "sent" });
    pupil.lastOrder = Math.max(pupil.lastOrder, order);
  }
}
