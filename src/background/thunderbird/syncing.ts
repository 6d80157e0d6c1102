// There is no call that syncs a folder. These have that effect.

import { delay, sum } from "es-toolkit";
import pLimit from "p-limit";
import browser from "webextension-polyfill";
import { type MessageList, pagesOf } from "./messages.ts";
import type { Folder } from "./port.ts";
import { WAITS } from "./waits.ts";

const oneTabAtATime = pLimit(1);

/** Shows each folder in a tab behind the user's own. The tab has the focus for a moment as it opens. */
export function showInTab(folders: readonly Folder[]): Promise<void> {
  return oneTabAtATime(async () => {
    const [current] = await browser.tabs.query({ active: true, windowType: "normal" });
    // Without a message pane, no message is shown and so marked as read.
    const { tabId } = await browser.mailTabs.create({ messagePaneVisible: false });
    try {
      if (current?.id !== undefined) await browser.tabs.update(current.id, { active: true });
      for (const { id } of folders) {
        // The folder pane's mode can hide a folder. It is then synced once the user opens it.
        await browser.mailTabs.update(tabId, { displayedFolderId: id }).catch(console.warn);
        await delay(WAITS.poll);
      }
    } finally {
      await browser.tabs.remove(tabId).catch(console.warn);
    }
  });
}

export async function untilQuiet(folders: readonly Folder[]): Promise<void> {
  let total = -1;
  for (let quietFor = 0; quietFor < WAITS.syncQuiet; quietFor += WAITS.poll) {
    const infos = await Promise.all(folders.map(({ id }) => browser.folders.getFolderInfo(id)));
    const current = sum(infos.map(({ totalMessageCount }) => totalMessageCount ?? 0));
    if (current !== total) quietFor = 0;
    total = current;
    await delay(WAITS.poll);
  }
}

/**
 * Clearing the star of a message that has none makes Thunderbird open the folder on the server, which the user does
 * not see. Says whether there was such a message.
 */
export async function touch({ id }: Folder): Promise<boolean> {
  const list = await browser.messages.query({
    folderId: id,
    flagged: false,
    messagesPerPage: 1,
    autoPaginationTimeout: 0,
  });
  for await (const [message] of pagesOf(list as MessageList)) {
    if (!message) break;
    await browser.messages.update(message.id, { flagged: false }).catch(console.warn);
    return true;
  }
  return false;
}

export async function isUserAway(): Promise<boolean> {
  const windows = await browser.windows.getAll();
  return windows.some(({ type }) => type === "normal") && windows.every(({ focused }) => !focused);
}
