// The menu items, the shortcuts and the banner.

import browser from "webextension-polyfill";
import { t } from "../i18n.ts";
import { allOf } from "./listing.ts";
import type { Message } from "./messages.ts";
import { answer, displayedIn, ruleOnSenders } from "./on-message.ts";

const ON_SELECTION = {
  spam: (messages: Message[]) => answer(messages, "spam"),
  notSpam: (messages: Message[]) => answer(messages, "ham"),
  alwaysAllow: (messages: Message[]) => ruleOnSenders(messages, "allow"),
  block: (messages: Message[]) => ruleOnSenders(messages, "block"),
};
type Control = keyof typeof ON_SELECTION;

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

export async function onMenuClicked({
  menuItemId,
  selectedMessages,
  selectedFolders,
}: messenger.menus.OnClickData): Promise<void> {
  const folderId = selectedFolders?.[0]?.id;
  if (menuItemId === "sort" && folderId)
    await browser.tabs.create({ url: `options.html#sort/${encodeURIComponent(folderId)}` });
  else if (selectedMessages) await ON_SELECTION[menuItemId as Control](await allOf(selectedMessages));
}

export async function onShortcut(command: string, tab: messenger.tabs.Tab): Promise<void> {
  if (tab.id === undefined || !["mail", "messageDisplay"].includes(tab.type ?? "")) return;
  const selected =
    tab.type === "mail"
      ? await allOf(await browser.mailTabs.getSelectedMessages(tab.id))
      : await displayedIn(tab.id);
  await ON_SELECTION[command as Control](selected);
}
