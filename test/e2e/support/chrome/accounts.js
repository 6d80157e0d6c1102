import { MailServices, until } from "./basics.js";
import { folderAt, serverOf } from "./find.js";
import { untilServerIsIdle, untilThunderbirdIsIdle } from "./idle.js";

const HOST = "127.0.0.1";
const LOGIN_SCHEMES = { imap: "imap", pop3: "mailbox", ews: "ews" };

async function savePassword(type, user, password) {
  const origin = `${LOGIN_SCHEMES[type]}://${HOST}`;
  const login = Cc["@mozilla.org/login-manager/loginInfo;1"].createInstance(Ci.nsILoginInfo);
  login.init(origin, null, origin, user, password, "", "");
  await Services.logins.addLoginAsync(login);
}

/** Thunderbird ignores the request while the Inbox is busy. */
async function getMailWhenIdle(user) {
  await untilServerIsIdle(user);
  await accountCommands.getMail(user);
}

export const accountCommands = {
  untilServerIsIdle,
  untilThunderbirdIsIdle,

  /** Takes a test server's `account`. With `markAsDeleted`, IMAP strikes deleted mail out and leaves it in place. */
  async addAccount({ user, type, port, password, builtInFilter, markAsDeleted }) {
    await savePassword(type, user, password);
    const server = MailServices.accounts.createIncomingServer(user, HOST, type);
    Object.assign(server, { port, socketType: 0, authMethod: 3, prettyName: `${user}@home.example` });
    Object.assign(server, { loginAtStartUp: true, downloadOnBiff: true, valid: true });
    if (type === "ews") server.setStringValue("ews_url", `http://${HOST}:${port}/EWS/Exchange.asmx`);
    if (markAsDeleted)
      server.QueryInterface(Ci.nsIImapIncomingServer).deleteModel = Ci.nsMsgImapDeleteModels.IMAPDelete;
    server.setIntValue("spamLevel", builtInFilter ? 100 : 0);
    server.spamSettings.initialize(server);
    const account = MailServices.accounts.createAccount();
    const identity = MailServices.accounts.createIdentity();
    identity.email = `${user}@home.example`;
    account.addIdentity(identity);
    account.incomingServer = server;
    MailServices.accounts.saveAccountInfo();
    Services.prefs.savePrefFile(null);
    // An Exchange account has no Inbox until it has asked for its folders.
    if (type === "ews") server.getNewMessages(server.rootFolder, null, null);
  },

  async getMail(user) {
    serverOf(user).getNewMessages(await folderAt(`${user}/Inbox`), null, null);
  },

  /** Fetches new mail, and on IMAP returns as soon as the message with this UID has come. */
  async getMailUpTo(user, uid) {
    await getMailWhenIdle(user);
    const inbox = await folderAt(`${user}/Inbox`);
    if (inbox.server.type !== "imap") return untilServerIsIdle(user);
    const hasCome = () => inbox.msgDatabase.dBFolderInfo.getUint32Property("highestRecordedUID", 0) >= uid;
    await until(hasCome, "the new mail");
  },

  closeConnections(user) {
    serverOf(user).closeCachedConnections();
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

  async letBuiltInFilterMove(path, moves = true) {
    const { server, URI } = await folderAt(path);
    server.setBoolValue("moveOnSpam", moves);
    server.setIntValue("moveTargetMode", Ci.nsISpamSettings.MOVE_TARGET_MODE_FOLDER);
    server.setStringValue("spamActionTargetFolder", URI);
    server.spamSettings.initialize(server);
  },
};
