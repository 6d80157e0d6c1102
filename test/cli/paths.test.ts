import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { workspace } from "../support/command-line.ts";
import { ham, spam } from "../support/sample-mail.ts";
import { mboxOf, recordsOf, writeCorpus } from "./corpus.ts";

const { directory, run, pipe, write } = workspace();
const raws = [ham().raw, spam().raw];
const classify = (...paths) => run("classify", "--db", "db", "--json", ...paths);
const scoresOf = (result) => recordsOf(result).map(({ score }) => score);
let expected;

beforeAll(() => {
  writeCorpus(write);
  run("train", "--db", "db", "--ham", "ham", "--spam", "spam");
  expected = scoresOf(classify(write("two/a.eml", raws[0]), write("two/b.eml", raws[1])));
});

test("classify prints a verdict, a chance and a name for each message", () => {
  write("Inbox", mboxOf(raws));
  const { stdout, stderr, status } = run("classify", "--db", "db", "Inbox");
  expect(stdout).toMatch(/^ham +\d+\.\d\d% Inbox:1\nspam +\d+\.\d\d% Inbox:2\n$/);
  expect([stderr, status]).toEqual(["", 0]);
});

test("a folder, a Maildir, a Thunderbird store and standard input give the same scores", () => {
  write("Maildir/cur/1:2,S", raws[0]);
  write("Maildir/new/2", raws[1]);
  for (const name of ["tmp/3", "dovecot-uidlist", ".Junk/cur/4"]) write(`Maildir/${name}`, raws[1]);
  write("store/Inbox", mboxOf([`X-Mozilla-Status: 0001\r\n${raws[0]}`]));
  write("store/Inbox.sbd/Offers", mboxOf([raws[1]], "From "));
  write("store/Inbox.msf", "// <!-- <mdb:mork:z v=1.4/> -->");
  write("store/Trash", "");
  symlinkSync("..", join(directory, "store/Inbox.sbd/loop"));
  const piped = pipe(mboxOf(raws), "classify", "--db", "db", "--json");
  for (const result of [classify("two"), classify("Maildir"), classify("store"), piped]) {
    expect([scoresOf(result), result.status]).toEqual([expected, 0]);
  }
});

test("what cannot be read is named, and the rest is judged", () => {
  write("mixed/1.png", Buffer.from([0x89, 0x50, 0, 0]));
  symlinkSync("gone", join(directory, "mixed/2"));
  write("mixed/3", mboxOf([raws[0], `Subject: big\n\n${"x".repeat(51e6)}`, raws[1]]));
  write("mixed/4", "\r\n".repeat(1_000_001));
  const result = classify("nowhere", "mixed");
  expect([scoresOf(result), result.status]).toEqual([expected, 3]);
  expect(result.stderr.trimEnd().split("\n").sort()).toEqual([
    expect.stringContaining("mixed/1.png: neither mail nor UTF-8 text"),
    expect.stringContaining("mixed/2: no such file"),
    expect.stringContaining("mixed/3:2: larger than 50 MB"),
    expect.stringContaining("mixed/4: it holds no headers and no text"),
    expect.stringContaining("nowhere: no such file"),
  ]);
});

test.each(["URGENT: café closed", "From today café closed", "\ufeffcafé\r\nclosed"])(
  "%j is read as plain text",
  (text) => {
    const { stdout } = run("tokens", "--method", "multinomial", write("note.txt", text));
    expect(stdout).toBe(
      `${text
        .toLowerCase()
        .match(/\p{L}+/gu)
        .join("\n")}\n`,
    );
  },
);

test("control characters in a name reach neither the terminal nor JSON raw", () => {
  const name = write("odd/a\u001b[2J\u009b\u202e\n.eml", raws[0]);
  const json = classify("odd");
  expect(recordsOf(json)[0].name).toBe(name);
  for (const { stdout } of [json, run("classify", "--db", "db", "odd")])
    expect(stdout).toMatch(/^\P{C}+\n$/u);
});

test("explain gives the same score, with the strongest clues", () => {
  const [{ score, clues }] = recordsOf(run("explain", "--db", "db", "--json", "--top", "3", "two/b.eml"));
  expect([score, clues.length]).toEqual([expected[1], 3]);
  expect(run("explain", "--db", "db", "two/b.eml").stdout).toContain(
    `${clues[0].weight.toFixed(3)} ${clues[0].token}\n`,
  );
});

test.each([
  [["classify", "two"], 2, "give --db or --program"],
  [["train", "--db", "db"], 2, "give --spam, --ham or both"],
  [["classify", "--db", "db", "--method", "bayes", "two"], 2, "Choose from default[+no-starter], graham"],
  [["classify", "--db", "absent", "two"], 1, "no database at absent"],
  [["classify", "--db", "db", "nowhere"], 1, "nowhere: no such file"],
  [["classify", "--program", "db", "two"], 1, "not a program"],
])("%j ends with %i and one line", (words, code, cause) => {
  const { status, stderr } = run(...words);
  expect([status, stderr.split("\n")]).toEqual([code, [expect.stringContaining(cause), ""]]);
});

test("a run long enough for a second thread gives the same scores in the same order, and names what it cannot read", () => {
  const many = Array.from({ length: 3000 }, (_, index) => raws[index % 2]);
  const result = classify(write("Long", mboxOf(many)), write("binary.eml", "\0\0"), "two/a.eml");
  expect(scoresOf(result)).toEqual([...many.map((_, index) => expected[index % 2]), expected[0]]);
  expect([result.stderr, result.status]).toEqual([
    expect.stringMatching(/^error: cannot read binary.eml: neither/),
    3,
  ]);
});
