import { MailServices, main, sleep, tabmail, until } from "./basics.js";
import { folderAt, headersIn } from "./find.js";

export async function display(path) {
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

function rowsOf(pane, path, subjects) {
  const findRows = async () => {
    const rows = (await headersIn(path, subjects)).map((header) =>
      pane.gDBView?.findIndexOfMsgHdr(header, true),
    );
    return rows.every((row) => row < pane.gDBView?.rowCount) && rows;
  };
  return until(findRows, `the rows in ${path}`);
}

async function select(path, subjects) {
  const pane = await display(path);
  pane.threadTree.selectedIndices = await rowsOf(pane, path, subjects);
}

/** Moving a message that is still loading makes Thunderbird drop the connection, and the move may then wait. */
function untilLoaded(subject) {
  const isLoaded = () => {
    const shown = tabmail.currentAboutMessage;
    return shown?.msgLoaded && shown.gMessage?.mime2DecodedSubject === subject;
  };
  return until(isLoaded, "the message");
}

async function runOnSelection(command) {
  main.goDoCommand(command);
  await sleep(50);
  // Thunderbird would go on to show the next message, and so mark it as read.
  tabmail.currentAbout3Pane.threadTree.selectedIndex = -1;
}

export const mailTabCommands = {
  async display(path) {
    await display(path);
  },

  async displayUnifiedInbox() {
    tabmail.switchToTab(0);
    const pane = tabmail.currentAbout3Pane;
    const { SmartMailboxUtils } = ChromeUtils.importESModule("resource:///modules/SmartMailboxUtils.sys.mjs");
    pane.folderPane.activeModes = ["all", "smart"];
    const inbox = SmartMailboxUtils.getSmartMailbox().getSmartFolder("Inbox");
    await until(() => pane.folderPane.getRowForFolder(inbox), "the unified Inbox");
    pane.displayFolder(inbox.URI);
  },

  async select(path, ...subjects) {
    await select(path, subjects);
  },

  /** Selects one subject or a list of them, and runs one of Thunderbird's own commands, as its buttons and keys do. */
  async command(command, path, subjectOrSubjects) {
    const subjects = [subjectOrSubjects].flat();
    await select(path, subjects);
    if (command === "cmd_markAsNotJunk" && subjects.length === 1) await untilLoaded(subjects[0]);
    await runOnSelection(command);
  },

  /** Runs a command on every message that Thunderbird has in the folder. */
  async commandOnAll(command, path) {
    const pane = await display(path);
    await until(() => pane.dbViewWrapperListener.allMessagesLoaded, `the rows in ${path}`);
    pane.commandController.doCommand("cmd_selectAll");
    await runOnSelection(command);
  },

  archive(path, subjects) {
    return mailTabCommands.command("cmd_archive", path, subjects);
  },

  /** Ctrl+Z. */
  async undo() {
    tabmail.switchToTab(0);
    await until(() => main.messenger.canUndo(), "something to undo");
    main.messenger.undo(main.msgWindow);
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
    const headers = await headersIn(path, subjects);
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
};
