// Makes the files that addons.thunderbird.net asks for, from the last commit.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { version } from "../package.json";
import { lintAddOn } from "./lint-add-on.ts";
import { listingText } from "./listing.ts";

const run = (cwd: string, command: string, ...words: string[]): string =>
  execFileSync(command, words, { cwd, encoding: "utf8" });
const digestOf = (path: string): string => createHash("sha256").update(readFileSync(path)).digest("hex");

if (run(".", "git", "status", "--porcelain") !== "") throw new Error("Commit your changes first.");
run(".", "npm", "run", "build");
const [xpi, source] = [`dist/thresher-${version}.xpi`, resolve(`dist/thresher-${version}-source.tar.gz`)];
copyFileSync("dist/thresher.xpi", xpi);
lintAddOn(xpi);
const listing = `dist/thresher-${version}-listing.md`;
writeFileSync(listing, listingText());
run(".", "git", "archive", "--output", source, "HEAD");

// Reviewers build the source archive and compare, so the same is done here.
const scratch = mkdtempSync(join(tmpdir(), "thresher-release-"));
try {
  run(scratch, "tar", "xzf", source);
  run(scratch, "npm", "ci");
  if (digestOf(join(scratch, "dist/thresher.xpi")) !== digestOf(xpi))
    throw new Error("The source archive builds another xpi.");
} finally {
  rmSync(scratch, { recursive: true });
}
console.log(`${xpi}\n${source}\n${listing}\nSHA-256 of the xpi: ${digestOf(xpi)}`);
