import browser from "webextension-polyfill";
import type { Newsletter } from "./port.ts";

/** The page fits its height to its text. */
const SIZE = { width: 460, height: 260 };

/** The message has left the screen, and Thunderbird's own Spam button has no popup, so the offer needs a window. */
export async function offerToStop(newsletter: Newsletter): Promise<void> {
  const url = `popup.html#${encodeURIComponent(JSON.stringify(newsletter))}`;
  await browser.windows.create({ type: "popup", url, allowScriptsToClose: true, ...SIZE });
}
