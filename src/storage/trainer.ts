import pLimit from "p-limit";
import { Engine } from "../classifier/engine.ts";
import type { Method, Model } from "../classifier/method.ts";
import type { Scored } from "../classifier/threshold-advice.ts";
import type { LabelCounts } from "../classifier/verdict.ts";
import { type Database, getState } from "./database.ts";
import { mostExpendable } from "./eviction.ts";
import { countExamples, type ExampleCounts, examplesAfter, totalOf } from "./examples.ts";
import { readSavedModel, release, withBlob } from "./model-blob.ts";
import { Pupil } from "./pupil.ts";
import { type Example, type SavedModel, TEACHERS } from "./schema.ts";
import { isIntact, sealed } from "./seal.ts";
import { STOPGAP_EXAMPLES, skipToLatest } from "./stopgap.ts";
import { supersedes } from "./supersedes.ts";

export const MAX_EXAMPLES = 20_000;
/** Making room costs a replay, so it is made for many examples at once. */
const EVICTED_SHARE = 0.05;
/** Examples learned since the last save are learned again at every wake. */
const MAX_UNSAVED = 10;

export interface Change {
  added: Example[];
  removed: Example[];
}

interface Options {
  limit?: number;
  /** With no saved model, one from this many examples serves until `settle` has replayed them all. */
  stopgap?: number;
  /** For a caller that has begun to read it. */
  savedModel?: Promise<SavedModel | undefined> | undefined;
}

/** Keeps the stored examples, and a model that equals their replay as soon as `settle` has run. */
export class Trainer {
  readonly #exclusively = pLimit(1);
  #method: Method;
  #unsaved = 0;
  #isStale = false;
  /** Counts the changes that a replay under way would miss. */
  #rewrites = 0;
  #settling: Promise<void> | undefined;

  private constructor(
    private readonly db: Database,
    private readonly limit: number,
    public counts: ExampleCounts,
    private pupil: Pupil,
  ) {
    this.#method = pupil.engine.method;
  }

  static async open(
    db: Database,
    method: Method,
    { limit = MAX_EXAMPLES, stopgap = STOPGAP_EXAMPLES, savedModel = readSavedModel(db) }: Options = {},
  ): Promise<Trainer> {
    const [saved, isStale, counts] = await Promise.all([
      savedModel,
      getState(db, "modelIsStale"),
      countExamples(db),
    ]);
    const isSound = saved?.version === Engine.versionFor(method) && isIntact(saved);
    const pupil = new Pupil(method, isSound ? saved : undefined);
    release(saved);
    const trainer = new Trainer(db, limit, counts, pupil);
    // A stale model is never saved, so a stopgap is not taken for the whole.
    trainer.#isStale = (!isSound && (await skipToLatest(db, pupil, stopgap))) || (isStale ?? false);
    for await (const page of examplesAfter(db, pupil.lastOrder)) {
      pupil.teach(page);
      trainer.#unsaved += page.length;
    }
    return trainer;
  }

  /** Ask for it afresh each time, since a replay replaces it. Only the trainer may teach it. */
  get engine(): Omit<Engine, "learn"> {
    return this.pupil.engine;
  }

  get model(): Model {
    return this.pupil.engine.model;
  }

  get history(): readonly Scored[] {
    return this.pupil.history;
  }

  /** The fingerprints of examples that are kept but not learned, since their folder seems to be wrong. */
  get doubted(): readonly string[] {
    return this.pupil.doubted;
  }

  /** Sent mail does not count: it shows nothing of how good mail arrives. */
  get learned(): LabelCounts {
    const total = (label: keyof LabelCounts): number =>
      TEACHERS.reduce((sum, teacher) => sum + (teacher === "sent" ? 0 : this.counts[teacher][label]), 0);
    return { ham: total("ham"), spam: total("spam") };
  }

  /** Stores each example that says something new. Unless `atOnce` is false, the model learns it straight away. */
  add(offered: readonly Example[], atOnce = true): Promise<Change> {
    return this.#exclusively(async () => {
      const removed: Example[] = [];
      const added = new Map<string, Example>();
      const stored = await this.#getAll(offered.map(({ fingerprint }) => fingerprint));
      for (const [index, example] of offered.entries()) {
        const old = stored[index];
        if (added.has(example.fingerprint) || (old && !supersedes(example, old))) continue;
        if (old) removed.push(old);
        added.set(example.fingerprint, example);
      }
      const change = { added: [...added.values()], removed };
      await this.#commit(change, atOnce);
      await this.#makeRoom();
      return change;
    });
  }

  /** Erases examples, and puts back any of `earlier` in their place. Gives what was erased. */
  remove(
    fingerprints: readonly string[],
    earlier: readonly Omit<Example, "excerpt">[] = [],
  ): Promise<Example[]> {
    return this.#exclusively(() => this.#remove(fingerprints, earlier));
  }

  forgetEverything(): Promise<void> {
    return this.#exclusively(async () => {
      const transaction = this.db.transaction(["examples", "state"], "readwrite");
      await Promise.all([
        transaction.objectStore("examples").clear(),
        transaction.objectStore("state").delete("model"),
        transaction.done,
      ]);
      this.counts = await countExamples(this.db);
      this.pupil = new Pupil(this.#method);
      this.#rewrites++;
    });
  }

  /** The old method goes on serving until the new one has been through the examples. */
  switchTo(method: Method): Promise<void> {
    this.#method = method;
    this.#isStale = true;
    this.#rewrites++;
    return this.settle();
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
    const pupil = new Pupil(this.#method);
    for await (const page of examplesAfter(this.db)) {
      if (rewrites !== this.#rewrites) return;
      pupil.teach(page);
    }
    await this.#exclusively(async () => {
      for await (const page of examplesAfter(this.db, pupil.lastOrder)) pupil.teach(page);
      if (rewrites !== this.#rewrites) return;
      this.pupil = pupil;
      this.#isStale = false;
      await this.#save();
    });
  }

  async #save(): Promise<void> {
    const { store, done } = this.db.transaction("state", "readwrite");
    await Promise.all([
      store.put(withBlob(sealed(this.pupil.toSaved())), "model"),
      store.put(this.#isStale, "modelIsStale"),
      done,
    ]);
    this.#unsaved = 0;
  }

  async #commit({ added, removed }: Change, atOnce: boolean): Promise<void> {
    if (added.length + removed.length === 0) return;
    const isRewrite =
      !atOnce ||
      removed.length > 0 ||
      added.some(({ order }, index) => order <= (added[index - 1]?.order ?? this.pupil.lastOrder));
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
    if (atOnce) this.pupil.teach(added);
    this.#unsaved += added.length;
    if (isRewrite) {
      this.#isStale = true;
      this.#rewrites++;
    }
  }

  async #remove(
    fingerprints: readonly string[],
    earlier: readonly Omit<Example, "excerpt">[],
  ): Promise<Example[]> {
    const removed = (await this.#getAll([...new Set(fingerprints)])).filter(
      (example) => example !== undefined,
    );
    const restored = new Map(earlier.map((old) => [old.fingerprint, old]));
    const added = removed.flatMap(({ fingerprint, excerpt }) => {
      const old = restored.get(fingerprint);
      return old ? [{ ...old, excerpt }] : [];
    });
    await this.#commit({ added, removed }, false);
    return removed;
  }

  async #makeRoom(): Promise<void> {
    const excess = totalOf(this.counts) - this.limit;
    if (excess <= 0) return;
    await this.#remove(
      await mostExpendable(this.db, this.counts, excess + Math.floor(this.limit * EVICTED_SHARE)),
      [],
    );
  }

  #getAll(fingerprints: readonly string[]): Promise<(Example | undefined)[]> {
    const { store } = this.db.transaction("examples");
    return Promise.all(fingerprints.map((fingerprint) => store.get(fingerprint)));
  }
}
