// A folder's path is "user/Folder/Subfolder". Local Folders' user is "nobody".
import { MailServices, until } from "./basics.js";

export function serverOf(user) {
  return MailServices.accounts.allServers.find(({ username }) => username === user);
}

const pathInAccount = (folder) => decodeURIComponent(folder.URI.slice(folder.rootFolder.URI.length + 1));

/** The folder's path as its server writes it, such as "INBOX.Junk". */
export function nameOnServer(folder) {
  const delimiter =
    folder instanceof Ci.nsIMsgImapMailFolder && folder.hierarchyDelimiter === "." ? "." : "/";
  return pathInAccount(folder).replaceAll("/", delimiter);
}

/** A user's name alone gives the account's root. */
export function folderAt(path) {
  const [user, ...names] = path.split("/");
  const wanted = names.join("/").toLowerCase();
  const matches = (folder) =>
    [pathInAccount(folder), nameOnServer(folder)].some((name) => name.toLowerCase() === wanted);
  const { rootFolder } = serverOf(user);
  return until(() => (wanted ? rootFolder.descendants.find(matches) : rootFolder), path);
}

/** Leaves out messages that are struck out as deleted. */
export async function headersIn(path, subjects) {
  const folder = await folderAt(path);
  const findAll = () => {
    const live = [...folder.messages].filter((header) => !isStruckOut(header)).reverse();
    const bySubject = new Map(live.map((header) => [header.mime2DecodedSubject, header]));
    return (
      subjects.every((subject) => bySubject.has(subject)) && subjects.map((subject) => bySubject.get(subject))
    );
  };
  return until(findAll, `${subjects.slice(0, 3).join(", ")} in ${path}`);
}

export async function headerIn(path, subject) {
  return (await headersIn(path, [subject]))[0];
}

export function isStruckOut(header) {
  return Boolean(header.flags & Ci.nsMsgMessageFlags.IMAPDeleted);
}
