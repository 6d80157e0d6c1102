import { MailServices, sleep, until } from "./basics.js";
import { serverOf } from "./find.js";

/** A user's move on IMAP shows at once, and is played back to the server half a second later. */
function awaitsPlayback(folder) {
  if (!folder.getFlag(Ci.nsMsgFolderFlags.OfflineEvents)) return false;
  const database = folder.msgDatabase.QueryInterface(Ci.nsIMsgOfflineOpsDatabase);
  // The destination keeps a note of the move's result until its next sync, and that is not work.
  const isWork = (key) =>
    database.getOfflineOpForKey(key, false).operation & ~Ci.nsIMsgOfflineImapOperation.kMoveResult;
  return database.listAllOfflineOpIds().some(isWork);
}

function isTalking(server) {
  if (server instanceof Ci.nsIImapIncomingServer) return !server.allConnectionsIdle;
  if (server instanceof Ci.IExchangeIncomingServer)
    return server.protocolClientRunning && !server.protocolClientIdle;
  return server.serverBusy;
}

function isBusy(server) {
  // A local folder is locked while messages are copied into it.
  return (
    isTalking(server) ||
    server.rootFolder.descendants.some((folder) => folder.locked || awaitsPlayback(folder))
  );
}

/** One operation hands over to the next through the event loop, so a single look can fall between the two. */
const QUIET_LOOKS = 3;

/** Waits until Thunderbird has nothing running, queued or awaiting playback for this account. */
export async function untilServerIsIdle(user, timeoutMs = 120_000) {
  const server = serverOf(user);
  let quietLooks = 0;
  const staysIdle = () => {
    quietLooks = isBusy(server) ? 0 : quietLooks + 1;
    return quietLooks === QUIET_LOOKS;
  };
  await until(staysIdle, `${user}'s server to be idle`, timeoutMs);
}

const { NOTIFICATION_COLLAPSE_TIME } = ChromeUtils.importESModule(
  "resource:///modules/ExtensionUtilities.sys.mjs",
);

const LISTENED = [
  "onFolderAdded",
  "onMessageAdded",
  "onFolderRemoved",
  "onMessageRemoved",
  "onFolderIntPropertyChanged",
  "onFolderPropertyFlagChanged",
];

/** Events about folders are held back until the folder has been still for a time, which no call reveals. */
export async function untilThunderbirdIsIdle() {
  const { allServers } = MailServices.accounts;
  let changes = 0;
  const listener = Object.fromEntries(LISTENED.map((name) => [name, () => changes++]));
  const { added, removed, intPropertyChanged, propertyFlagChanged } = Ci.nsIFolderListener;
  MailServices.mailSession.AddFolderListener(
    listener,
    added | removed | intPropertyChanged | propertyFlagChanged,
  );
  try {
    for (let before = -1; before !== changes || allServers.some(isBusy); ) {
      await until(() => !allServers.some(isBusy), "the servers to be idle", 120_000);
      before = changes;
      await sleep(1.25 * NOTIFICATION_COLLAPSE_TIME);
    }
  } finally {
    MailServices.mailSession.RemoveFolderListener(listener);
  }
}
