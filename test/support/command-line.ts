import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** A scratch folder, removed after the file's tests, in which the built command line runs. */
export function workspace() {
  const directory = mkdtempSync(join(tmpdir(), "thresher-cli-"));
  afterAll(() => rmSync(directory, { recursive: true }));
  const pipe = (input, ...words) =>
    spawnSync(process.execPath, [resolve("dist/cli.js"), ...words], {
      cwd: directory,
      encoding: "utf8",
      input,
    });
  return {
    directory,
    pipe,
    run: (...words) => pipe("", ...words),
    read: (name) => readFileSync(join(directory, name), "utf8"),
    write(name, content) {
      mkdirSync(dirname(join(directory, name)), { recursive: true });
      writeFileSync(join(directory, name), content);
      return name;
    },
  };
}
