// Compares the methods on the stored examples, which it only reads, away from the page's thread.

import { expose } from "comlink";
import { compareMethods, type MethodResult } from "../classifier/comparison.ts";
import type { Lesson } from "../classifier/method.ts";
import { METHOD_NAMES } from "../classifier/methods.ts";
import type { Progress } from "../protocol.ts";
import { openDatabase } from "../storage/database.ts";
import { examplesAfter, lessonOf } from "../storage/examples.ts";

export type Compare = typeof compare;

async function compare(report: (progress: Progress) => void): Promise<MethodResult[]> {
  const db = await openDatabase();
  const total = (await db.count("examples")) * METHOD_NAMES.length;
  async function* lessons(): AsyncIterable<Lesson> {
    for await (const page of examplesAfter(db)) yield* page.map(lessonOf);
  }
  const onProgress = (done: number): void => {
    if (done % 50 === 0) report({ done, total });
  };
  return compareMethods(lessons, { onProgress });
}

expose(compare);
