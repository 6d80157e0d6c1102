import { statSync, writeFileSync } from "node:fs";
import { splitSource } from "../mail/source.ts";
import { naming, readChunks } from "./files.ts";
import { MAIL_HEADER } from "./message.ts";

/** Writes a file that the user named for a result, unless a slip has named their mail. */
export function writeOutput(path: string, text: string): void {
  naming(path, "write", () => {
    const [start] = statSync(path, { throwIfNoEntry: false })?.isFile() ? readChunks(path) : [];
    if (start && MAIL_HEADER.test(splitSource(start.toString("latin1")).head))
      throw new Error("it holds mail");
    writeFileSync(path, text);
  });
}
