// The menu items, the shortcuts, and the badge and banner on a message.

import { noop } from "es-toolkit";
import browser from "webextension-polyfill";
import type { Judgement } from "../../classifier/engine.ts";
import { percentOf } from "../../classifier/verdict.ts";
import { percentText, t } from "../../i18n.ts";
import type { Banner, BannerRequest } from "../../message-protocol.ts";
import type { Requests } from "../../protocol.ts";
import type { Background } from "../background.ts";
import { inTime } from "./in-time.ts";
import { allOf, headerKeyOf, type MessageList, type RawMessage } from "./messages.ts";
import { showPage } from "./pages.ts";
import { tagAmong } from "./tags.ts";
import { WAITS } from "./waits.ts";

const BADGE_COLORS = { ham: "#15803d", unsure: "#b45309", spam: "#b91c1c" };
const ON_SELECTION = {
  spam: (requests: Requests, ids: number[]) => requests.answer(ids, "spam", true),
  notSpam: (requests: Requests, ids: number[]) => requests.answer(ids, "ham", true),
  alwaysAllow: (requests: Requests, ids: number[]) => requests.ruleOnSenders(ids, "allow"),
  block: (requests: Requests, ids: number[]) => requests.ruleOnSenders(ids, "block"),
};
type Control = keyof typeof ON_SELECTION;
/** After an `answer`, the badge needs the new score. */
type Asker = "badge" | "banner" | "answer";

let unshared:
  | { key: string; asker: Asker; judgement: Promise<Judgement | undefined>; until: number }
  | undefined;

/** Thunderbird forgets the banner at each restart. */
export async function installControls(): Promise<void> {
  const { messageDisplay } = browser.scripting;
  if ((await messageDisplay.getRegisteredScripts()).length > 0) return;
  await messageDisplay.registerScripts([{ id: "banner", js: ["banner.js"] }]);
  await browser.menus.removeAll();
  for (const id of Object.keys(ON_SELECTION) as Control[])
    browser.menus.create({ id, title: t(id), contexts: ["message_list"] });
  browser.menus.create({ id: "sort", title: t("sortMenu"), contexts: ["folder_pane"] });
}

export async function onMenuClicked(
  background: Background,
  { menuItemId, selectedMessages, selectedFolders }: messenger.menus.OnClickData,
): Promise<void> {
  const folderId = selectedFolders?.[0]?.id;
  if (menuItemId === "sort" && folderId) await showPage(`sort/${encodeURIComponent(folderId)}`);
  else if (selectedMessages) await act(background, menuItemId as Control, await allOf(selectedMessages));
}

export async function onShortcut(
  background: Background,
  command: string,
  tab: messenger.tabs.Tab,
): Promise<void> {
  if (tab.id === undefined || !["mail", "messageDisplay"].includes(tab.type ?? "")) return;
  const selected =
    tab.type === "mail"
      ? await allOf(await browser.mailTabs.getSelectedMessages(tab.id))
      : await displayedIn(tab.id);
  await act(background, command as Control, selected);
}

/** Gives the banner to show, if any. */
export async function onBanner(
  background: Background,
  { banner }: BannerRequest,
  tabId: number,
): Promise<Banner | undefined> {
  const [message] = await displayedIn(tabId);
  if (!message) return undefined;
  if (banner.answer)
    return act(background, banner.answer === "spam" ? "spam" : "notSpam", [message]).then(() => undefined);
  const warnings = (await judged(background, message, "banner"))?.warnings ?? [];
  // Above mail that is marked as spam, Thunderbird's own bar already asks.
  const asks = tagAmong(message.tags) === "unsure" && !message.junk;
  return warnings.length > 0 || asks ? { warnings } : undefined;
}

/** Badge and banner both ask, in either order, as a message is displayed. The second gets what the first did. */
function judged(background: Background, message: RawMessage, asker: Asker): Promise<Judgement | undefined> {
  const key = `${message.id} ${headerKeyOf(message)}`;
  const earlier = unshared;
  unshared = undefined;
  if (asker !== "answer" && earlier?.key === key && earlier.asker !== asker && Date.now() < earlier.until)
    return earlier.judgement;
  // Thunderbird itself shows the user why a message cannot be read.
  const judgement = background.judge(message.id).catch(() => undefined);
  if (asker !== "answer") unshared = { key, asker, judgement, until: Date.now() + WAITS.displayed };
  return judgement;
}

async function act(background: Background, control: Control, messages: readonly RawMessage[]): Promise<void> {
  if (messages.length === 0) return;
  const ids = messages.map(({ id }) => id);
  await ON_SELECTION[control](background.requests, ids);
  await showBadges(background, ids);
}

async function displayedIn(tabId: number): Promise<RawMessage[]> {
  const displayed = browser.messageDisplay.getDisplayedMessages(tabId) as unknown as Promise<MessageList>;
  // Not every tab can show a message.
  return inTime(displayed, WAITS.displayed).then(allOf, () => []);
}

/** After an answer, which changes the scores. */
export async function showBadges(background: Background, answeredIds: readonly number[]): Promise<void> {
  for (const { id } of await browser.tabs.query({ active: true }))
    await showBadge(background, id as number, answeredIds);
}

export async function showBadge(
  background: Background,
  tabId: number,
  answeredIds?: readonly number[],
): Promise<void> {
  const [message, another] = await displayedIn(tabId);
  if (!message || another) return;
  // These end only when the button is next painted, which in a hidden tab may be never.
  void browser.messageDisplayAction.setBadgeText({ tabId, text: "" });
  const judgement = await judged(background, message, answeredIds ? "answer" : "badge");
  if (!judgement || (await displayedIn(tabId))[0]?.id !== message.id) return;
  const { warnings, verdict, score, isTooEarly } = judgement;
  // Its banner goes now, though on IMAP its tag waits for the server. With no banner, nothing listens.
  if (answeredIds?.includes(message.id) && warnings.length === 0)
    void browser.tabs.sendMessage(tabId, "answered").catch(noop);
  // A badge has room for three characters.
  const chance = isTooEarly ? "" : percentText(Math.min(99, Math.round(percentOf(score)))).replace(/\s/, "");
  const warns = warnings.length > 0;
  void browser.messageDisplayAction.setBadgeBackgroundColor({
    tabId,
    color: BADGE_COLORS[warns ? "spam" : verdict],
  });
  void browser.messageDisplayAction.setBadgeText({ tabId, text: warns ? "!" : chance });
}
