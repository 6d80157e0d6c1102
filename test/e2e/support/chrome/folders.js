import { MailServices, main, until } from "./basics.js";
import { folderAt, headerIn, isStruckOut, nameOnServer, serverOf } from "./find.js";
import { display } from "./mail-tab.js";

const { MailUtils } = ChromeUtils.importESModule("resource:///modules/MailUtils.sys.mjs");

function splitPath(path) {
  const slash = path.lastIndexOf("/");
  return { parent: path.slice(0, slash), name: path.slice(slash + 1) };
}

export const folderCommands = {
  async sync(path) {
    (await folderAt(path)).updateFolder(null);
  },

  /** Waits until the stand-in for a moved message has given way to the server's copy. */
  async untilSynced(path, subject) {
    const isReal = async () => (await headerIn(path, subject)).getUint32Property("pseudoHdr") === 0;
    await until(isReal, "the server's copy");
  },

  async createFolder(path, flag) {
    const { parent, name } = splitPath(path);
    (await folderAt(parent)).createSubfolder(name, null);
    const folder = await folderAt(path);
    if (flag) folder.setFlag(Ci.nsMsgFolderFlags[flag]);
  },

  async renameFolder(path, name) {
    (await folderAt(path)).rename(name, main.msgWindow);
    await folderAt(`${splitPath(path).parent}/${name}`);
  },

  async moveFolder(path, parent) {
    MailServices.copy.copyFolder(await folderAt(path), await folderAt(parent), true, null, main.msgWindow);
    await folderAt(`${parent}/${splitPath(path).name}`);
  },

  /** The Repair Folder button. The folder refills after this returns. */
  async repairFolder(path) {
    const pane = await display(path);
    await pane.folderPane.rebuildFolderSummary(pane.gFolder);
  },

  /** Does what dropping .eml files on the folder does. */
  async importFiles(path, raws) {
    const folder = await folderAt(path);
    for (const raw of raws) {
      const file = await IOUtils.createUniqueFile(PathUtils.profileDir, "import.eml");
      await IOUtils.writeUTF8(file, raw);
      await MailUtils.copyFileMessageAsync(await IOUtils.getFile(file), folder, main.msgWindow);
    }
    await MailUtils.updateFolderAsync(folder);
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

  /** Every message of an account as Thunderbird sees it. */
  contents(user) {
    return serverOf(user)
      .rootFolder.descendants.filter((folder) => !folder.noSelect)
      .flatMap((folder) =>
        [...folder.messages].map((header) => ({
          folder: nameOnServer(folder),
          subject: header.mime2DecodedSubject,
          read: header.isRead,
          junk: header.getStringProperty("junkscore") === "100",
          markedBy: header.getStringProperty("junkscoreorigin"),
          unsure: header.getStringProperty("keywords").includes("thresher-unsure"),
          struckOut: isStruckOut(header),
        })),
      );
  },
};
