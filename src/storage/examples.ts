import type { Label, Lesson } from "../classifier/method.ts";
import type { Database } from "./database.ts";
import { type Example, TEACHERS, type Teacher } from "./schema.ts";

export type ExampleCounts = Record<Teacher, Record<Label, number>>;

/** Small enough that the work on one page never holds up an event. */
const PAGE_SIZE = 50;
export const BEFORE_ALL = -1;

function taughtBy(teacher: Teacher, label: Label): IDBKeyRange {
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
  // An array sorts after every fingerprint.
  let after: IDBValidKey = [lastOrder, []];
  for (;;) {
    const page: Example[] = await db.getAllFromIndex(
      "examples",
      "order",
      IDBKeyRange.lowerBound(after, true),
      PAGE_SIZE,
    );
    const last = page.at(-1);
    if (!last) return;
    yield page;
    after = [last.order, last.fingerprint];
  }
}

/** The examples to give up first: the weakest teacher's, and of those the oldest of the commoner label. */
export async function mostExpendable(db: Database, counts: ExampleCounts, wanted: number): Promise<string[]> {
  const fingerprints: string[] = [];
  for (const teacher of TEACHERS) {
    const { ham, spam } = counts[teacher];
    const taken = Math.min(wanted - fingerprints.length, ham + spam);
    const hamTaken = Math.max(0, Math.min(taken, Math.round((taken + ham - spam) / 2)));
    for (const [label, count] of [["ham", hamTaken] as const, ["spam", taken - hamTaken] as const]) {
      if (count === 0) continue;
      fingerprints.push(
        ...(await db.getAllKeysFromIndex("examples", "teacher", taughtBy(teacher, label), count)),
      );
    }
  }
  return fingerprints;
}

export function lessonOf({ excerpt, label, teacher }: Example): Lesson {
  return { excerpt, label, sent: teacher === "sent" };
}

export function totalOf(counts: ExampleCounts): number {
  return TEACHERS.reduce((sum, teacher) => sum + counts[teacher].ham + counts[teacher].spam, 0);
}
