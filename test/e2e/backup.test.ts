import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { workspace } from "../support/command-line.ts";
import { ham, spam } from "../support/sample-mail.ts";
import { eventually } from "./support/net.ts";
import { sharedScene } from "./support/shared-scene.ts";

const cli = workspace();
const downloads = mkdtempSync(join(tmpdir(), "thresher-downloads-"));
const probe = { subject: "Notes from" };
const preferences = {
  "browser.download.useDownloadDir": true,
  "browser.download.folderList": 2,
  "browser.download.dir": downloads,
};
const scene = sharedScene(() => scene.startTrained({ preferences }));
beforeEach(() => scene.ask("addSenders", ["pests.example"], "block"));
afterAll(() => rmSync(downloads, { recursive: true }));

test("saves a file that says what it holds, and that the command line can use", async () => {
  await scene.open("backup");
  await scene.click("[name=export]");
  // An add-on cannot tell whether the file was saved, so the page must not say that it was.
  await scene.expectText("#export .outcome", /^If Thunderbird asks/);
  const backup = await eventually(() => {
    const text = readFileSync(
      join(
        downloads,
        readdirSync(downloads).find((name) => name.endsWith(".jsonl")),
      ),
      "utf8",
    );
    expect(text.split("\n")).toHaveLength(1 + 65 + 1);
    return text;
  });
  expect(backup.split("\n")[0]).toContain("holds excerpts of your mail");
  expect(
    cli.run("classify", "--db", cli.write("db.jsonl", backup), cli.write("a.eml", spam().raw)).stdout,
  ).toMatch(/^spam/);
});

test("a foreign, damaged or newer file is refused and changes nothing", async () => {
  const [before, backup] = [await scene.scoreOf(probe), await scene.exportBackup()];
  await scene.ask("startAfresh");
  await scene.importBackup("Dear diary", "not a Thresher backup");
  await scene.importBackup(backup.slice(0, -200), "damaged or cut short at line 66");
  await scene.importBackup(backup.replace(/"version":\d+/, '"version":999'), "newer Thresher");
  expect((await scene.ask("getStatus")).learned).toEqual({ ham: 0, spam: 0 });

  await scene.ask("removeSender", "pests.example");
  await scene.importBackup(backup.replaceAll("\n", "\r\n"), "examples: 65. Sender entries: 1.");
  expect(await scene.scoreOf(probe)).toBe(before);
});

test("importing twice changes nothing, and training from the command line merges in", async () => {
  const backup = await scene.exportBackup();
  cli.write("db.jsonl", backup);
  await scene.importBackup(backup, "examples: 0. Sender entries: 0.");
  expect(cli.run("train", "--db", "db.jsonl", "--ham", cli.write("b.eml", ham().raw)).status).toBe(0);
  await scene.importBackup(cli.read("db.jsonl"), "examples: 1. Sender entries: 0.");
});
