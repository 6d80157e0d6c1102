import { readdirSync } from "node:fs";
import { join } from "node:path";
import { workspace } from "../support/command-line.ts";
import { ham, spam } from "../support/sample-mail.ts";
import { mboxOf, recordsOf, writeCorpus } from "./corpus.ts";

const { directory, run, read, write } = workspace();
writeCorpus(write);
const originals = {
  "in/a.eml": ham({ body: "The seedlings need watering: zucchini" }).raw,
  "in/more/a.eml": ham().raw,
  "in/box": mboxOf([spam().raw, spam({ body: "From now on claim your free bonus cash prize" }).raw]),
  "in/odd.txt": "xylophone quartz",
};
for (const [name, content] of Object.entries(originals)) write(name, content);
const list = (folder) => readdirSync(join(directory, folder), { recursive: true }).sort();
const train = (db) => run("train", "--db", db, "--method", "word-vote", "--ham", "ham", "--spam", "spam");

test("sort copies each message once, under a free name, and changes nothing else", () => {
  train("db");
  const before = read("db");
  for (const _ of ["first", "again"]) {
    expect(run("sort", "--db", "db", "--out", "out", "in").stdout).toContain("2 spam, 1 unsure and 2 ham");
  }
  expect(["ham", "spam", "unsure"].map((verdict) => list(`out/${verdict}`))).toEqual([
    ["a (2).eml", "a.eml"],
    ["box-1.eml", "box-2.eml"],
    ["odd.txt"],
  ]);
  expect(read("out/ham/a (2).eml")).toBe(originals["in/more/a.eml"]);
  expect(read("out/spam/box-2.eml")).toContain("\r\nFrom now on");
  for (const [name, content] of Object.entries(originals)) expect(read(name)).toBe(content);
  expect(read("db")).toBe(before);
});

test("with self-training, the words of sure mail join the winning list", () => {
  train("self");
  run("words", "--db", "self", "--out", "before");
  expect(read("before/ham-words.txt")).not.toContain("zucchini");
  const sort = () =>
    recordsOf(
      run("sort", "--json", "--db", "self", "--out", "after", "--self-train", "--word-lists", "in"),
    )[0];
  expect([sort().learned, sort().learned]).toEqual([4, 0]);
  expect(read("after/ham-words.txt")).toMatch(/\nzucchini\n$/);
  expect(read("after/ham-words.txt") + read("after/spam-words.txt")).not.toContain("xylophone");
});

test.each(["in/sorted", "."])("copies never land among the originals: --out %s", (out) => {
  train("db");
  const before = list(".");
  const { status, stderr } = run("sort", "--db", "db", "--out", out, "in", "spam");
  expect([status, stderr, list(".")]).toEqual([1, expect.stringContaining("overlaps"), before]);
});
