// Parsing is half of the work on a message, so in a long run a second thread does it.

import { type MessagePort, Worker } from "node:worker_threads";
import { expose, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { sumBy } from "es-toolkit";
import type { Excerpt } from "../mail/excerpt.ts";
import { readExcerpt } from "../mail/read.ts";
import { sourceOf } from "./message.ts";

type Parsed = { excerpt: Excerpt } | { failure: string };

const BATCH_BYTES = 200_000;
/** A shorter run would be over before the thread had started. */
const BATCHES_WITHOUT_THREAD = 3;
const MAX_BYTES_AHEAD = 10 * BATCH_BYTES;

/** Each message with its excerpt, in order. */
export async function* parseAll<Item extends { raw: string }>(
  items: AsyncIterable<Item>,
): AsyncIterable<Item & Parsed> {
  let thread: ReturnType<typeof startThread> | undefined;
  const ahead: { batch: Item[]; results: Promise<Parsed[]> }[] = [];
  const takeOldest = async (): Promise<(Item & Parsed)[]> => {
    const { batch, results } = ahead.shift() as (typeof ahead)[number];
    return (await results).map((result, index) => ({ ...(batch[index] as Item), ...result }));
  };
  let batches = 0;
  try {
    for await (const batch of inBatches(items)) {
      if (batches++ === BATCHES_WITHOUT_THREAD) thread = startThread();
      // A huge message is not worth a copy.
      const parse = thread && bytesIn(batch) < MAX_BYTES_AHEAD ? thread.parse : parseBatch;
      ahead.push({ batch, results: parse(batch.map(({ raw }) => raw)) });
      while (bytesIn(ahead.flatMap(({ batch }) => batch)) > MAX_BYTES_AHEAD) yield* await takeOldest();
    }
    while (ahead.length > 0) yield* await takeOldest();
  } finally {
    await thread?.stop();
  }
}

/** What the program does when it is started as the second thread. */
export function serveParsing(port: MessagePort): void {
  expose(parseToJson, nodeEndpoint(port));
}

/** JSON crosses between threads sooner than many small objects. */
async function parseToJson(raws: string[]): Promise<string> {
  return JSON.stringify(await parseBatch(raws));
}

function startThread(): { parse: typeof parseBatch; stop(): Promise<unknown> } {
  const worker = new Worker(new URL(import.meta.url));
  const remote = wrap<typeof parseToJson>(nodeEndpoint(worker));
  return { parse: async (raws) => JSON.parse(await remote(raws)), stop: () => worker.terminate() };
}

async function parseBatch(raws: string[]): Promise<Parsed[]> {
  const results: Parsed[] = [];
  for (const raw of raws) {
    try {
      results.push({ excerpt: await readExcerpt(sourceOf(raw)) });
    } catch (error) {
      results.push({ failure: (error as Error).message });
    }
  }
  return results;
}

async function* inBatches<Item extends { raw: string }>(items: AsyncIterable<Item>): AsyncIterable<Item[]> {
  const batch: Item[] = [];
  let bytes = 0;
  for await (const item of items) {
    batch.push(item);
    bytes += item.raw.length;
    if (bytes < BATCH_BYTES) continue;
    yield batch.splice(0);
    bytes = 0;
  }
  yield batch;
}

function bytesIn(items: readonly { raw: string }[]): number {
  return sumBy(items, ({ raw }) => raw.length);
}
