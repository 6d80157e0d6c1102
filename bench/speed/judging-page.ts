// Runs inside Thunderbird, as one more page of the add-on: its own reading and judging, on mail already listed.

import { chunk, noop } from "es-toolkit";
import pLimit from "p-limit";
import browser from "webextension-polyfill";
import { createContext } from "../../src/background/background.ts";
import { findAll } from "../../src/background/core/finding.ts";
import { BATCH_SIZE } from "../../src/background/core/jobs.ts";
import { getJudge } from "../../src/background/core/judge.ts";
import { readAll } from "../../src/background/core/reading.ts";
import { openMailbox } from "../../src/background/thunderbird/mailbox.ts";
import { PageClock } from "../../src/background/thunderbird/page-clock.ts";
import type { Folder } from "../../src/background/thunderbird/port.ts";
import { Store } from "../../src/storage/store.ts";

const QUIET_MS = 300;

const mailbox = openMailbox(headStart.worker, (work) => work());
const opened = headStart.database.then((db) => createContext(mailbox, new Store(db), new PageClock(noop)));

/** Milliseconds for the whole folder. */
async function timeFolder(folderId: string, onlyFetch: boolean): Promise<number> {
  const context = await opened;
  const messages = await findAll(mailbox, (await mailbox.folder(folderId)) as Folder);
  await getJudge(context);
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  const started = performance.now();
  const judge = await getJudge(context);
  // Two batches at a time, as when a folder is sorted.
  const done = await pLimit(2).map(chunk(messages, BATCH_SIZE), async (batch): Promise<unknown[]> => {
    if (onlyFetch)
      return Promise.all(batch.map(({ id }) => browser.messages.getRaw(id, { data_format: "BinaryString" })));
    return (await readAll(context, batch)).mails.map(({ excerpt }) => judge(excerpt));
  });
  if (done.flat().filter(Boolean).length < messages.length) throw new Error("Some mail got no verdict");
  return performance.now() - started;
}

Object.assign(window, { timeFolder });
