// Runs inside Thunderbird, as one more page of the add-on: its own reading and judging, on mail already listed.

import { chunk } from "es-toolkit";
import pLimit from "p-limit";
import { fetchRaw } from "../../src/background/fetching.ts";
import { getJudge } from "../../src/background/judge.ts";
import { findMessages } from "../../src/background/listing.ts";
import { BATCH_SIZE } from "../../src/background/messages.ts";
import { readAll } from "../../src/background/reading.ts";

const QUIET_MS = 300;

/** Milliseconds for the whole folder. */
async function timeFolder(folderId: string, onlyFetch: boolean): Promise<number> {
  const messages = await findMessages({ folderId });
  await getJudge();
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  const started = performance.now();
  const judge = await getJudge();
  // Two batches at a time, as when a folder is sorted.
  const done = await pLimit(2).map(chunk(messages, BATCH_SIZE), async (batch): Promise<unknown[]> => {
    if (onlyFetch) return Promise.all(batch.map(fetchRaw));
    return Promise.all((await readAll(batch)).mails.map(({ excerpt }) => judge(excerpt)));
  });
  if (done.flat().filter(Boolean).length < messages.length) throw new Error("Some mail got no verdict");
  return performance.now() - started;
}

Object.assign(window, { timeFolder });
