import { methodNamed } from "../classifier/methods.ts";
import type { SenderRule } from "../classifier/sender-rules.ts";
import { exampleLine, headLine, readBackup } from "../storage/backup.ts";
import { lessonOf } from "../storage/examples.ts";
import type { Example, Settings } from "../storage/schema.ts";
import { DEFAULT_SETTINGS } from "../storage/settings.ts";
import { supersedes } from "../storage/supersedes.ts";
import { ExcerptSpool, type Spooled } from "./excerpt-spool.ts";
import { cannot, readLines, replaceFile } from "./files.ts";
import { createFilter, type Filter, type Preferences } from "./filter.ts";
import { cacheFilter, readCachedFilter, stampOf } from "./model-cache.ts";
import { withProgress } from "./progress.ts";

/** An example whose excerpt waits on disk. */
export type Entry = Omit<Example, "excerpt"> & { spooled: Spooled };

/** The examples in a file, which is a backup as the add-on writes and reads it. */
export class DatabaseFile {
  readonly spool = new ExcerptSpool();
  readonly #entries = new Map<string, Entry>();
  #settings: Settings = DEFAULT_SETTINGS;
  #senders: SenderRule[] = [];

  private constructor(
    private readonly path: string,
    private readonly stamp: string | undefined,
  ) {}

  static async openOrCreate(path: string): Promise<DatabaseFile> {
    const database = new DatabaseFile(path, stampOf(path));
    if (database.stamp === undefined) return database;
    const head = await readBackup(readLines(path), (example) => void database.add(example)).catch((error) => {
      throw cannot("read", path, error);
    });
    database.#settings = head.settings;
    database.#senders = head.senders;
    return database;
  }

  static async open(path: string): Promise<DatabaseFile> {
    const database = await DatabaseFile.openOrCreate(path);
    if (database.stamp === undefined)
      throw new Error(`there is no database at ${path}: make one with "train"`);
    return database;
  }

  get methodName(): string {
    return this.#settings.method;
  }

  get #preferences(): Preferences {
    return { settings: this.#settings, senders: this.#senders };
  }

  has(fingerprint: string): boolean {
    return this.#entries.has(fingerprint);
  }

  /** Keeps the example if it says something new, and tells whether it did. */
  add({ excerpt, ...facts }: Example): boolean {
    const old = this.#entries.get(facts.fingerprint);
    if (old && !supersedes({ ...facts, excerpt }, this.exampleOf(old))) return false;
    this.#entries.set(facts.fingerprint, { ...facts, spooled: this.spool.put(excerpt) });
    return true;
  }

  exampleOf({ spooled, ...facts }: Entry): Example {
    return { ...facts, excerpt: this.spool.get(spooled) };
  }

  /** `changedAt` stays, so that importing the file never overrides what the user has set in the add-on. */
  chooseMethod(method: string): void {
    if (method === this.#settings.method) return;
    const { thresholds } = methodNamed(method);
    this.#settings = { ...this.#settings, method, thresholds };
  }

  /** The filter that the examples give, in the database's own method unless another is named. */
  replay(methodName?: string, onDoubt?: (example: Example) => void): Filter {
    const filter = createFilter(this.#preferences, methodName);
    for (const example of this.#examples("Learning"))
      if (!filter.engine.learn(lessonOf(example))) onDoubt?.(example);
    return filter;
  }

  /** Only for a database that is as its file has it. */
  cache(filter: Filter, stamp = this.stamp): void {
    if (stamp !== undefined) cacheFilter(this.path, stamp, this.#preferences, filter);
  }

  /** Writes the file and its model, and gives that. */
  save(onDoubt?: (example: Example) => void): Filter {
    const filter = this.replay(undefined, onDoubt);
    replaceFile(this.path, this.#lines());
    this.cache(filter, stampOf(this.path));
    return filter;
  }

  *#lines(): Iterable<string> {
    yield headLine({ ...this.#preferences, examples: this.#entries.size });
    for (const example of this.#examples("Saving")) yield exampleLine(example);
    if (stampOf(this.path) !== this.stamp) throw new Error("another program changed it meanwhile; try again");
  }

  *#examples(task: string): Iterable<Example> {
    const entries = [...this.#entries.values()].sort(inReplayOrder);
    for (const entry of withProgress(task, entries)) yield this.exampleOf(entry);
  }
}

/** The database's filter: from the cache if that is sound, else by a replay, which is then cached. */
export async function openFilter(path: string, methodName?: string): Promise<Filter> {
  const cached = readCachedFilter(path, methodName);
  if (cached) return cached;
  const database = await DatabaseFile.open(path);
  const filter = database.replay(methodName);
  database.cache(filter);
  return filter;
}

/** The order in which the add-on replays, so that both arrive at one model. */
export function inReplayOrder(a: Entry, b: Entry): number {
  return a.order - b.order || (a.fingerprint < b.fingerprint ? -1 : 1);
}
