import type { Label, Lesson } from "../classifier/method.ts";
import type { Database } from "./database.ts";
import { type Example, TEACHERS, type Teacher } from "./schema.ts";

export type ExampleCounts = Record<Teacher, Record<Label, number>>;

/** Small enough that the work on one page never holds up an event. */
const PAGE_SIZE = 50;
export const BEFORE_ALL = -1;

export function taughtBy(teacher: Teacher, label: Label): IDBKeyRange {
  return IDBKeyRange.bound([teacher, label], [teacher, label, Number.POSITIVE_INFINITY]);
}

export async function countExamples(db: Database): Promise<ExampleCounts> {
  const index = db.transaction("examples").store.index("teacher");
  const entries = TEACHERS.map(async (teacher) => {
    const [ham, spam] = await Promise.all([
      index.count(taughtBy(teacher, "ham")),
      index.count(taughtBy(teacher, "spam")),
    ]);
    return [teacher, { ham, spam }];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** Pages of the examples that come after `lastOrder`, in replay order. */
export async function* examplesAfter(db: Database, lastOrder = BEFORE_ALL): AsyncIterable<Example[]> {
  const pageAfter = (key: IDBValidKey): Promise<Example[]> =>
    db.getAllFromIndex("examples", "order", IDBKeyRange.lowerBound(key, true), PAGE_SIZE);
  // An array sorts after every fingerprint.
  let next = pageAfter([lastOrder, []]);
  for (;;) {
    const page = await next;
    const last = page.at(-1);
    if (!last) return;
    // Asked for now, it is read from disk while this one is learned.
    next = pageAfter([last.order, last.fingerprint]);
    yield page;
  }
}

/** Those that were taught last, in the order of their teaching. */
export async function latestTaught(
  db: Database,
  teacher: Teacher,
  label: Label,
  limit: number,
): Promise<Example[]> {
  const index = db.transaction("examples").store.index("teacher");
  const all = taughtBy(teacher, label);
  const newest = await index.openKeyCursor(all, "prev");
  const earliest = limit > 1 ? await newest?.advance(limit - 1) : newest;
  return index.getAll(earliest ? IDBKeyRange.bound(earliest.key, all.upper) : all, limit);
}

export function lessonOf({ excerpt, label, teacher }: Example): Lesson {
  return { excerpt, label, sent: teacher === "sent", presumed: teacher !== "user" };
}

export function totalOf(counts: ExampleCounts): number {
  return TEACHERS.reduce((sum, teacher) => sum + counts[teacher].ham + counts[teacher].spam, 0);
}
