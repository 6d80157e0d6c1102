// Runs inside Thunderbird, with its privileges. Folders are named "user/Folder"; Local Folders' user is "nobody".

const { MailServices } = ChromeUtils.importESModule("resource:///modules/MailServices.sys.mjs");
const main = Services.wm.getMostRecentWindow("mail:3pane");
const tabmail = main.document.getElementById("tabmail");
const sleep = (ms) => new Promise((resolve) => main.setTimeout(resolve, ms));

async function until(find, what) {
  for (let tries = 0; tries < 400; tries++) {
    const found = await find();
    if (found) return found;
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

function serverOf(user) {
  return MailServices.accounts.allServers.find(({ username }) => username === user);
}

function folderAt(path) {
  const [user, name] = path.split("/");
  const matches = (folder) => decodeURIComponent(folder.URI).toLowerCase().endsWith(`/${name.toLowerCase()}`);
  return until(() => serverOf(user).rootFolder.descendants.find(matches), path);
}

async function headerIn(path, subject) {
  const folder = await folderAt(path);
  return until(() => [...folder.messages].find((header) => header.mime2DecodedSubject === subject), subject);
}

async function display(path) {
  const folder = await folderAt(path);
  tabmail.switchToTab(0);
  const pane = await until(
    () => tabmail.currentAbout3Pane?.folderTree && tabmail.currentAbout3Pane,
    "the mail tab",
  );
  await until(() => pane.folderPane.getRowForFolder(folder), `${path} in the folder pane`);
  if (pane.gFolder !== folder) pane.displayFolder(folder.URI);
  return pane;
}

async function rowsOf(pane, path, subjects) {
  const rows = [];
  for (const subject of subjects) {
    const row = async () => {
      const index = pane.gDBView?.findIndexOfMsgHdr(await headerIn(path, subject), true);
      return index < pane.gDBView?.rowCount && { index };
    };
    rows.push((await until(row, `a row for ${subject}`)).index);
  }
  return rows;
}

async function select(path, ...subjects) {
  const pane = await display(path);
  pane.threadTree.selectedIndices = await rowsOf(pane, path, subjects);
  return pane;
}

function addOn() {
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

// biome-ignore lint/correctness/noUnusedVariables: the driver appends a call to one of these.
const commands = {
  /** Tabs from the last session come back late. */
  async untilStarted() {
    const { SessionStoreManager } = ChromeUtils.importESModule(
      "resource:///modules/SessionStoreManager.sys.mjs",
    );
    await until(() => SessionStoreManager._restored, "the session");
  },

  async addAccount({ user, type, port, password, builtInFilter }) {
    const origin = `${type === "imap" ? "imap" : "mailbox"}://127.0.0.1`;
    const login = Cc["@mozilla.org/login-manager/loginInfo;1"].createInstance(Ci.nsILoginInfo);
    login.init(origin, null, origin, user, password, "", "");
    await Services.logins.addLoginAsync(login);
    const server = MailServices.accounts.createIncomingServer(user, "127.0.0.1", type);
    Object.assign(server, { port, socketType: 0, authMethod: 3, prettyName: `${user}@home.example` });
    Object.assign(server, { loginAtStartUp: true, downloadOnBiff: true, valid: true });
    server.setIntValue("spamLevel", builtInFilter ? 100 : 0);
    server.spamSettings.initialize(server);
    const account = MailServices.accounts.createAccount();
    const identity = MailServices.accounts.createIdentity();
    identity.email = `${user}@home.example`;
    account.addIdentity(identity);
    account.incomingServer = server;
    MailServices.accounts.saveAccountInfo();
    Services.prefs.savePrefFile(null);
  },

  async getMail(user) {
    serverOf(user).getNewMessages(await folderAt(`${user}/Inbox`), null, null);
  },

  /** Thunderbird ignores the request while the Inbox is busy, so it is repeated until that message has come. */
  async getMailUpTo(user, uid) {
    const inbox = await folderAt(`${user}/Inbox`);
    const hasCome = () =>
      inbox.server.type !== "imap" ||
      inbox.msgDatabase.dBFolderInfo.getUint32Property("highestRecordedUID", 0) >= uid;
    let polls = 0;
    await until(async () => {
      if (polls++ % 20 === 0) await commands.getMail(user);
      return hasCome();
    }, "the new mail");
  },

  async sync(path) {
    (await folderAt(path)).updateFolder(null);
  },

  /** Waits until the stand-in for a moved message has given way to the server's copy. */
  async untilSynced(path, subject) {
    const isReal = async () => (await headerIn(path, subject)).getUint32Property("pseudoHdr") === 0;
    await until(isReal, "the server's copy");
  },

  closeConnections(user) {
    serverOf(user).closeCachedConnections();
  },

  async createFolder(path, flag) {
    const [user, name] = path.split("/");
    serverOf(user).rootFolder.createSubfolder(name, null);
    const folder = await folderAt(path);
    if (flag) folder.setFlag(Ci.nsMsgFolderFlags[flag]);
  },

  async createSearchFolder(path, searchedPaths) {
    const { VirtualFolderHelper } = ChromeUtils.importESModule(
      "resource:///modules/VirtualFolderWrapper.sys.mjs",
    );
    const [user, name] = path.split("/");
    const searched = await Promise.all(searchedPaths.map(folderAt));
    VirtualFolderHelper.createNewVirtualFolder(name, serverOf(user).rootFolder, searched, "ALL", false);
  },

  async addLocalMail(path, raws, read) {
    const folder = (await folderAt(path)).QueryInterface(Ci.nsIMsgLocalMailFolder);
    const headers = folder.addMessageBatch(raws);
    if (read) folder.markMessagesRead(headers, true);
  },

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

  async addFilter(subject, path) {
    const list = serverOf(path.split("/")[0]).getFilterList(null);
    const filter = list.createFilter(subject);
    const term = filter.createTerm();
    Object.assign(term, { attrib: Ci.nsMsgSearchAttrib.Subject, op: Ci.nsMsgSearchOp.Contains });
    term.value = Object.assign(term.value, { attrib: term.attrib, str: subject });
    filter.appendTerm(term);
    const action = filter.createAction();
    Object.assign(action, {
      type: Ci.nsMsgFilterAction.MoveToFolder,
      targetFolderUri: (await folderAt(path)).URI,
    });
    filter.appendAction(action);
    Object.assign(filter, { enabled: true, filterType: Ci.nsMsgFilterType.InboxRule });
    list.insertFilterAt(0, filter);
  },

  async letBuiltInFilterMove(path) {
    const { server, URI } = await folderAt(path);
    server.setBoolValue("moveOnSpam", true);
    server.setIntValue("moveTargetMode", Ci.nsISpamSettings.MOVE_TARGET_MODE_FOLDER);
    server.setStringValue("spamActionTargetFolder", URI);
    server.spamSettings.initialize(server);
  },

  /** Every message of an account as Thunderbird sees it. */
  contents(user) {
    return serverOf(user).rootFolder.descendants.flatMap((folder) =>
      [...folder.messages].map((header) => ({
        folder: decodeURIComponent(folder.URI.split("/").at(-1)),
        subject: header.mime2DecodedSubject,
        read: header.isRead,
        junk: header.getStringProperty("junkscore") === "100",
        markedBy: header.getStringProperty("junkscoreorigin"),
        unsure: header.getStringProperty("keywords").includes("thresher-unsure"),
      })),
    );
  },

  async display(path) {
    await display(path);
  },

  async select(path, ...subjects) {
    await select(path, ...subjects);
  },

  /** Selects a message and runs one of Thunderbird's own commands, as its buttons and keys do. */
  async command(command, path, subject) {
    await select(path, subject);
    // Moving a message that is still loading makes Thunderbird drop the connection, and the move may then wait.
    if (command === "cmd_markAsNotJunk")
      await until(() => {
        const shown = tabmail.currentAboutMessage;
        return shown?.msgLoaded && shown.gMessage?.mime2DecodedSubject === subject;
      }, "the message");
    main.goDoCommand(command);
    await sleep(50);
    // Thunderbird would go on to show the next message, and so mark it as read.
    tabmail.currentAbout3Pane.threadTree.selectedIndex = -1;
  },

  async clickSpamIcon(path, subject) {
    const pane = await display(path);
    const [index] = await rowsOf(pane, path, [subject]);
    pane.threadTree.table.dispatchEvent(
      new pane.CustomEvent("toggle-spam", { detail: { index, isJunk: false } }),
    );
  },

  /** The call that a drop on the folder pane makes. */
  async drag(path, subjects, destination) {
    const headers = await Promise.all(subjects.map((subject) => headerIn(path, subject)));
    MailServices.copy.copyMessages(
      headers[0].folder,
      headers,
      await folderAt(destination),
      true,
      null,
      main.msgWindow,
      true,
    );
  },

  async openOptions() {
    const { uuid } = await until(addOn, "the add-on");
    const tab = tabmail.tabInfo.findLast(({ mode }) => mode.name === "contentTab");
    if (tab) tabmail.switchToTab(tab);
    else main.openContentTab(`moz-extension://${uuid}/options.html`);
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

  addContact(email) {
    const card = Cc["@mozilla.org/addressbook/cardproperty;1"].createInstance(Ci.nsIAbCard);
    card.primaryEmail = email;
    MailServices.ab.getDirectory("jsaddrbook://abook.sqlite").addCard(card);
  },

  /** The whole of a page, as a PNG in base64. */
  async pictureOf(page) {
    const measure = "() => [innerWidth, Math.min(1000, document.body.offsetHeight)]";
    const [width, height] = await commands.inPage(page, measure, []);
    const bitmap = await browserOf(page).drawSnapshot(0, 0, width, height, 1, "white");
    const canvas = main.document.createElementNS("http://www.w3.org/1999/xhtml", "canvas");
    Object.assign(canvas, { width, height }).getContext("2d").drawImage(bitmap, 0, 0);
    return canvas.toDataURL().split(",")[1];
  },

  toolbarButton() {
    const button = main.document.querySelector(`[extension="${addOn().id}"]`);
    return { title: button.title, badge: button.getAttribute("badge") ?? "" };
  },

  async suspendAddOn() {
    for (const tab of tabmail.tabInfo.slice(1)) tabmail.closeTab(tab);
    await commands.suspendBackground();
  },

  /** Puts the event page to sleep, and leaves the other pages open. */
  async suspendBackground() {
    await addOn().terminateBackground({ disableResetIdleForTest: true });
    if (addOn().backgroundState !== "stopped")
      throw new Error(`The event page is ${addOn().backgroundState}`);
  },

  setOffline(offline) {
    Services.io.offline = offline;
  },

  setPreference(name, value) {
    ChromeUtils.importESModule("resource://gre/modules/Preferences.sys.mjs").Preferences.set(name, value);
  },
};
