// Until a folder's connection is set up, Thunderbird opens one more for each call. It allows five to a server and never
// lends the Inbox's to another folder, so a few calls at once can shut the user out of all the others.

import { delay, noop } from "es-toolkit";
import browser from "webextension-polyfill";
import { isOnServer } from "./folders.ts";
import { inTime } from "./in-time.ts";
import type { Message } from "./messages.ts";
import { Recent } from "./recent.ts";

/** By then Thunderbird queues further calls behind the first, even if the server has not answered yet. */
const SET_UP_MS = 100;

/** For each folder, when its next read may start. */
const nextReads = new Map<string, Promise<unknown>>();
const connecting = new Recent<string>(SET_UP_MS);
const justUpdated = new Recent<string>(1000);

/** Starts `read` once the folder's last read has ended, or has had the time to connect. */
export async function readInLine<T>({ external, folder }: Message, read: () => Promise<T>): Promise<T> {
  if (external || !(await isOnServer(folder))) return read();
  const turn = nextReads.get(folder.id) ?? Promise.resolve();
  const reading = turn.then(read);
  nextReads.set(folder.id, turn.then(() => inTime(reading, SET_UP_MS)).catch(noop));
  return reading;
}

/** An update resolves before it is sent, so those that follow the first of a run wait for the clock. */
export async function updateMessage(
  { id, folder }: Message,
  changes: messenger.messages.MessageProperties,
): Promise<void> {
  if (await isOnServer(folder)) {
    if (!justUpdated.has(folder.id)) connecting.add(folder.id);
    else if (connecting.has(folder.id)) await delay(SET_UP_MS);
    justUpdated.add(folder.id);
  }
  await inTime(browser.messages.update(id, changes));
}
