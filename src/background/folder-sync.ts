import { delay } from "es-toolkit";
import browser from "webextension-polyfill";
import { countMessages, type Folder } from "./folders.ts";

const POLL_MS = 250;
/** Nothing says when a sync is over, so it is taken to be when the counts have stood still this long. */
const QUIET_MS = 2000;

/** An IMAP folder lists as empty until it is displayed, so each is shown in a tab behind the user's own. */
export async function syncFolders(folders: readonly Folder[]): Promise<void> {
  if (folders.length === 0) return;
  const [current] = await browser.tabs.query({ active: true, windowType: "normal" });
  // Without a message pane, no message is shown and so marked as read.
  const { tabId } = await browser.mailTabs.create({ messagePaneVisible: false });
  try {
    if (current?.id !== undefined) await browser.tabs.update(current.id, { active: true });
    for (const { id } of folders) {
      // The folder pane's mode can hide a folder. It is then learned once the user opens it.
      await browser.mailTabs.update(tabId, { displayedFolderId: id }).catch(console.warn);
      await delay(POLL_MS);
    }
  } finally {
    await browser.tabs.remove(tabId).catch(console.warn);
  }
}

/** Waits until the folders have stopped growing, and gives the number of messages in them. */
export async function countWhenQuiet(folders: readonly Folder[]): Promise<number> {
  let total = -1;
  for (let quietFor = 0; quietFor < QUIET_MS; quietFor += POLL_MS) {
    const counts = await Promise.all(folders.map(countMessages));
    const current = counts.reduce((sum, count) => sum + count, 0);
    if (current !== total) quietFor = 0;
    total = current;
    await delay(POLL_MS);
  }
  return total;
}
