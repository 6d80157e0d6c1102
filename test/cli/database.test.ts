import "fake-indexeddb/auto";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import { methodNamed } from "../../src/classifier/methods.ts";
import { exampleLine, headLine, readBackup } from "../../src/storage/backup.ts";
import { openDatabase } from "../../src/storage/database.ts";
import { DEFAULT_SETTINGS } from "../../src/storage/settings.ts";
import { Trainer } from "../../src/storage/trainer.ts";
import { workspace } from "../support/command-line.ts";
import { read as readMail } from "../support/reading.ts";
import { spam } from "../support/sample-mail.ts";
import { recordsOf, writeCorpus } from "./corpus.ts";

const { directory, run, read, write } = workspace();
writeCorpus(write);
const probe = write("probe.eml", spam().raw);
const at = (name) => join(directory, name);
const train = (db, ...words) => recordsOf(run("train", "--json", "--db", db, ...words))[0];
const trainAll = (db, ...words) => train(db, "--ham", "ham", "--spam", "spam", ...words);
const judge = (db, ...words) => recordsOf(run("classify", "--json", "--db", db, ...words, probe))[0];

async function contentsOf(db) {
  const examples = [];
  const head = await readBackup(read(db).split("\n"), (example) => void examples.push(example));
  return { head, examples };
}

test("training interleaves ham and spam, keeps the file private, and learns nothing twice", async () => {
  expect(trainAll("twice").added).toEqual({ ham: 20, spam: 20 });
  expect(trainAll("twice")).toMatchObject({ skipped: 40, total: { ham: 20, spam: 20 } });
  expect((await contentsOf("twice")).examples.map(({ label }) => label[0]).join("")).toMatch(/^(hs|sh){20}$/);
  for (const name of ["twice", "twice.model"]) expect(statSync(at(name)).mode & 0o777).toBe(0o600);
});

test("a message named by itself corrects its folder's label, for good", () => {
  trainAll("corrected");
  expect(train("corrected", "--ham", "spam/3.eml").total).toEqual({ ham: 21, spam: 19 });
  expect(trainAll("corrected").total).toEqual({ ham: 21, spam: 19 });
});

test("mail given as both kinds is taken for ham, with a warning", () => {
  const result = run("train", "--json", "--db", "both", "--spam", "ham", "--ham", "ham");
  expect(recordsOf(result)[0].total).toEqual({ ham: 20, spam: 0 });
  expect(result.stderr).toContain("20 given as both");
});

test("--errors-only leaves out what is already judged rightly", () => {
  const { added, skipped } = trainAll("errors", "--method", "fisher", "--errors-only");
  expect(Math.min(added.ham, added.spam)).toBeGreaterThanOrEqual(10);
  expect(skipped).toBeGreaterThan(10);
  expect(judge("errors").verdict).toBe("spam");
});

test("a few examples give verdicts only on request", () => {
  train("few", "--method", "multinomial", "--ham", "ham/1.eml", "ham/2.eml", "--spam", probe);
  expect(run("classify", "--db", "few", probe).stderr).toContain("2 ham and 1 spam");
  expect([judge("few").verdict, judge("few", "--trust-early").verdict]).toEqual(["unsure", "spam"]);
});

test("the starter needs no examples, and a database remembers --no-starter", () => {
  train("aided", "--ham", "ham/1.eml");
  expect(run("classify", "--db", "aided", probe).stderr).toBe("");
  expect(judge("aided").score).toBeGreaterThan(0);
  train("unaided", "--no-starter", "--ham", "ham/1.eml");
  expect(train("unaided", "--ham", "ham/2.eml").method).toBe("default+no-starter");
  expect(judge("unaided").score).toBeLessThan(0);
});

test("training names the mail that seems to be in the wrong folder, until the user confirms it", () => {
  trainAll("strays");
  const stray = write("inbox/stray.eml", spam().raw);
  expect(train("strays", "--ham", "inbox").doubted).toEqual([{ name: "inbox/stray.eml", label: "ham" }]);
  expect(train("strays", "--ham", stray).doubted).toEqual([]);
});

test("switching method and back loses nothing", () => {
  trainAll("switched");
  const [before, byGraham] = [judge("switched"), judge("switched", "--method", "graham")];
  expect(byGraham.score).not.toBe(before.score);
  train("switched", "--method", "graham");
  expect(judge("switched")).toEqual(byGraham);
  train("switched", "--method", "default");
  expect(judge("switched")).toEqual(before);
});

test("the add-on learns the same model from the file", async () => {
  trainAll("exported");
  const trainer = await Trainer.open(await openDatabase(), methodNamed("default"));
  await trainer.add((await contentsOf("exported")).examples.toReversed());
  await trainer.settle();
  expect(trainer.model.score(await readMail(read(probe)))).toBe(judge("exported").score);
});

test("a backup in any order is a database, and training keeps its settings and senders", async () => {
  trainAll("source");
  const { examples } = await contentsOf("source");
  const head = {
    settings: { ...DEFAULT_SETTINGS, changedAt: 5, passPhrase: "open\u2028sesame" },
    senders: [{ pattern: "work.example", kind: "allow", enabled: true, changedAt: 1 }],
    examples: 40,
  };
  write("backup", headLine(head) + examples.toReversed().map(exampleLine).join(""));
  expect(judge("backup")).toEqual(judge("source"));
  train("backup", "--spam", probe);
  expect((await contentsOf("backup")).head).toEqual({ ...head, examples: 41 });
});

test("the cached model is used while sound, and rebuilt when missing, damaged or out of date", () => {
  trainAll("cached");
  const expected = judge("cached");
  const cache = readFileSync(at("cached.model"));
  const forge = (changes) => {
    const bytes = serialize({ ...deserialize(cache.subarray(4)), state: undefined, ...changes });
    write("cached.model", Buffer.concat([Buffer.from(Uint32Array.of(crc32(bytes)).buffer), bytes]));
  };
  forge({});
  expect(judge("cached").score).not.toBe(expected.score);
  for (const spoil of [
    () => forge({ version: "older" }),
    () => forge({ stamp: "another database" }),
    () => write("cached.model", Buffer.from(cache).fill(0x40, 2000, cache.length - 2000)),
    () => write("cached.model", ""),
    () => rmSync(at("cached.model")),
  ]) {
    spoil();
    expect(judge("cached")).toEqual(expected);
    const rebuilt = readFileSync(at("cached.model"));
    expect(rebuilt.readUInt32LE()).toBe(crc32(rebuilt.subarray(4)));
    expect(deserialize(rebuilt.subarray(4)).state).toBeDefined();
  }
});

test("a file that is not a whole database is refused and left alone", () => {
  trainAll("whole");
  for (const [content, cause] of [
    [read(probe), "not a Thresher backup"],
    [read("whole").slice(0, -100), "cut short at line 41"],
  ]) {
    const { status, stderr } = run("train", "--db", write("suspect", content), "--spam", probe);
    expect([status, stderr, read("suspect")]).toEqual([1, expect.stringContaining(cause), content]);
  }
});

test.each([
  ["killed", 'process.kill(process.pid, "SIGKILL")', 1],
  ["full", 'throw new Error("disk full")', 0],
])("a write that is interrupted (%s) leaves the database as it was", (name, fault, drafts) => {
  trainAll(name);
  const before = [read(name), judge(name)];
  // Lets the head through, and fails at the first example.
  const hook = write(
    `hook-${name}.cjs`,
    `const fs = require("node:fs"), { writeFileSync } = fs;
    fs.writeFileSync = (file, data) => { if (String(data).startsWith('{"fingerprint"')) ${fault}; writeFileSync(file, data); };`,
  );
  const words = ["--require", at(hook), resolve("dist/cli.js"), "train", "--db", name, "--spam", probe];
  expect(spawnSync(process.execPath, words, { cwd: directory }).status).not.toBe(0);
  expect([read(name), judge(name)]).toEqual(before);
  expect(readdirSync(directory).filter((file) => file.startsWith(name) && /\.\d+$/.test(file))).toHaveLength(
    drafts,
  );
});
