// Compares the methods on the stored examples, which it only reads, away from the page's thread.

import { compareMethods, type MethodResult } from "../classifier/comparison.ts";
import type { Lesson } from "../classifier/method.ts";
import { METHOD_NAMES } from "../classifier/methods.ts";
import type { Progress } from "../protocol.ts";
import { openDatabase } from "../storage/database.ts";
import { examplesAfter, lessonOf } from "../storage/examples.ts";

export type WorkerReport = { progress: Progress } | { results: MethodResult[] } | { error: string };

const report = (message: WorkerReport): void => postMessage(message);

async function compare(): Promise<void> {
  const db = await openDatabase();
  const total = (await db.count("examples")) * METHOD_NAMES.length;
  async function* lessons(): AsyncIterable<Lesson> {
    for await (const page of examplesAfter(db)) yield* page.map(lessonOf);
  }
  const onProgress = (done: number): void => {
    if (done % 50 === 0) report({ progress: { done, total } });
  };
  report({ results: await compareMethods(lessons, { onProgress }) });
}

compare().catch((error: Error) => report({ error: error.message }));
