import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { reportSkipped } from "./failures.ts";
import { cannot } from "./files.ts";

export const STANDARD_INPUT = "-";

export interface MailFile {
  path: string;
  /** False where a file is one message by definition, whatever its text quotes. */
  mayBeMbox: boolean;
  inFolder: boolean;
}

// Hidden files, and the indexes and settings that Thunderbird and Windows keep among mail.
const NOT_MAIL = /^\.|\.(?:msf|dat)$|^(?:filterlog\.html|junklog\.html|thumbs\.db|desktop\.ini)$/i;
const ONE_MESSAGE = /\.eml$|(?:^|[\\/])(?:cur|new)[\\/][^\\/]+$/i;
/** A Maildir's `tmp` holds mail still being written, and its top holds the server's indexes. */
const MAILDIR_FOLDERS = ["cur", "new"];

/** The files at and below the paths, each folder in order of name. */
export function findMailFiles(paths: readonly string[]): MailFile[] {
  const files: MailFile[] = [];
  const visitedFolders = new Set<string>();
  const add = (path: string, inFolder: boolean): void => {
    files.push({ path, inFolder, mayBeMbox: !ONE_MESSAGE.test(path) });
  };

  const visitFolder = (path: string): void => {
    // A link may lead back up the tree.
    const realPath = realpathSync(path);
    if (visitedFolders.has(realPath)) return;
    visitedFolders.add(realPath);
    const entries = readdirSync(path, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    const maildir = entries.filter((entry) => entry.isDirectory() && MAILDIR_FOLDERS.includes(entry.name));
    const isMaildir = maildir.length > 0 && entries.some(({ name }) => name === "cur" || name === "tmp");
    for (const entry of isMaildir ? maildir : entries) {
      if (NOT_MAIL.test(entry.name)) continue;
      if (entry.isFile()) add(join(path, entry.name), true);
      else visit(join(path, entry.name), true);
    }
  };

  const visit = (path: string, inFolder: boolean): void => {
    try {
      const stats = path === STANDARD_INPUT ? undefined : statSync(path);
      if (stats?.isDirectory()) visitFolder(path);
      // A pipe that nobody named might never end.
      else if (inFolder && !stats?.isFile()) throw new Error("not a regular file");
      else add(path, inFolder);
    } catch (error) {
      reportSkipped(cannot("read", path, error));
    }
  };

  for (const path of paths) visit(path, false);
  return files;
}
