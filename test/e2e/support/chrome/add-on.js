import { main, sleep, tabmail, until } from "./basics.js";

export function addOn() {
  return WebExtensionPolicy.getActiveExtensions().find(({ name }) => name === "Thresher")?.extension;
}

function browserOf(page) {
  const browsers = [...(addOn()?.views ?? [])]
    .filter((view) => view.uri?.filePath === `/${page}`)
    .map((view) => view.xulBrowser);
  return browsers.find((browser) => browser === tabmail.currentTabInfo.browser) ?? browsers[0];
}

function runIn(global, source, values) {
  const script = `const __name = (f) => f; return (${source})(...arguments)`;
  return global.getActor("MarionetteCommands").executeScript(script, values, { timeout: 600_000 });
}

export const addOnCommands = {
  /** Counts the messages that Thunderbird describes to the add-on, which is what a search costs. */
  countDescribed() {
    const manager = addOn().messageManager;
    if (manager.described === undefined) {
      const { convert } = manager;
      manager.described = 0;
      manager.convert = (...values) => {
        manager.described++;
        return convert.apply(manager, values);
      };
    }
    return manager.described;
  },

  async openOptions({ inFront = true } = {}) {
    const { uuid } = await until(addOn, "the add-on");
    const tab = tabmail.tabInfo.findLast(({ mode }) => mode.name === "contentTab");
    if (!tab) main.openContentTab(`moz-extension://${uuid}/options.html`);
    else if (inFront) tabmail.switchToTab(tab);
    const isLoaded = () => {
      const browser = browserOf("options.html");
      return browser?.currentURI.scheme === "moz-extension" && !browser.webProgress.isLoadingDocument;
    };
    await until(isLoaded, "the options page");
  },

  async openPopup() {
    const find = () =>
      tabmail.currentAboutMessage?.document.querySelector("[id$=messageDisplayAction-toolbarbutton]");
    await until(() => !browserOf("popup.html"), "the last popup to close");
    await until(() => tabmail.currentAboutMessage.msgLoaded, "the message");
    await sleep(300);
    (await until(() => find()?.clientWidth && find(), "Thresher's button")).click();
  },

  async inPage(page, source, values) {
    const global = await until(() => browserOf(page)?.browsingContext?.currentWindowGlobal, page);
    return runIn(global, source, values);
  },

  /** Where the page in front has its top left corner in the window. */
  originOfPage() {
    const { x, y } = tabmail.currentTabInfo.browser.getBoundingClientRect();
    return { x, y };
  },

  /** With no width, the page fills its tab again. */
  async setPageWidth(width) {
    tabmail.currentTabInfo.browser.style.maxWidth = width ? `${width}px` : "";
    const isSet = (actual) => (width ? actual === width : actual > 1000);
    await until(
      async () => isSet(await addOnCommands.inPage("options.html", "() => innerWidth", [])),
      "the width",
    );
  },

  closeLastTab() {
    tabmail.closeTab(tabmail.tabInfo.at(-1));
  },

  tabModes() {
    return tabmail.tabInfo.map(({ mode }) => mode.name);
  },

  messageBadge() {
    return tabmail.currentAboutMessage.document
      .querySelector("[id$=messageDisplayAction-toolbarbutton]")
      .getAttribute("badge");
  },

  inMessage(source) {
    return runIn(
      tabmail.currentAboutMessage.getMessagePaneBrowser().browsingContext.currentWindowGlobal,
      source,
      [],
    );
  },

  /** Picks one of Thresher's items from the context menu of the selected messages, or of the displayed folder. */
  async pickFromMenu(menuId, label) {
    const pane = tabmail.currentAbout3Pane;
    const menu = pane.document.getElementById(menuId);
    const row =
      menuId === "mailContext"
        ? pane.threadTree.getRowAtIndex(pane.threadTree.selectedIndex)
        : pane.folderTree.selectedRow.querySelector(".name");
    const { x, y } = row.getBoundingClientRect();
    row.dispatchEvent(
      new pane.PointerEvent("contextmenu", { bubbles: true, button: 2, clientX: x + 5, clientY: y + 5 }),
    );
    const item = await until(
      () => [...menu.querySelectorAll("menuitem[id*=-menuitem-]")].find((one) => one.label === label),
      label,
    );
    item.doCommand();
    menu.hidePopup();
  },

  pressShortcut(key) {
    const input = Cc["@mozilla.org/text-input-processor;1"].createInstance(Ci.nsITextInputProcessor);
    input.beginInputTransactionForTests(main);
    const keys = [{ key: "Alt" }, { key: "Shift" }, { key, code: `Key${key}`, keyCode: key.charCodeAt(0) }];
    for (const one of keys) input.keydown(new main.KeyboardEvent("", one));
    for (const one of keys.reverse()) input.keyup(new main.KeyboardEvent("", one));
  },

  /** The whole of a page, as a PNG in base64. */
  async pictureOf(page) {
    // What sticks to the foot of the window would lie across the middle of a longer picture.
    const limit = "document.querySelector('.glimpse') ? innerHeight : 1600";
    const measure = `() => [innerWidth, Math.min(${limit}, document.body.offsetHeight)]`;
    const [width, height] = await addOnCommands.inPage(page, measure, []);
    const bitmap = await browserOf(page).drawSnapshot(0, 0, width, height, 1, "white");
    const canvas = main.document.createElementNS("http://www.w3.org/1999/xhtml", "canvas");
    Object.assign(canvas, { width, height }).getContext("2d").drawImage(bitmap, 0, 0);
    return canvas.toDataURL().split(",")[1];
  },

  clickToolbarButton() {
    main.document.querySelector(`[extension="${addOn().id}"]`).click();
  },

  toolbarButton() {
    const button = main.document.querySelector(`[extension="${addOn().id}"]`);
    return { title: button.title, badge: button.getAttribute("badge") ?? "" };
  },

  async suspendAddOn() {
    for (const tab of tabmail.tabInfo.slice(1)) tabmail.closeTab(tab);
    await addOnCommands.suspendBackground();
  },

  /** Puts the event page to sleep, and leaves the other pages open. */
  async suspendBackground() {
    await addOn().terminateBackground({ disableResetIdleForTest: true });
    if (addOn().backgroundState !== "stopped")
      throw new Error(`The event page is ${addOn().backgroundState}`);
  },
};
