import { workspace } from "../support/command-line.ts";
import { ham, several, spam } from "../support/sample-mail.ts";

const { run, read, write } = workspace();
const lines = several(80, (index) => {
  const [label, make] = index % 2 ? ["spam", spam] : ["ham", ham];
  write(`corpus/mail/no ${index}.eml`, make().raw);
  return `${label} mail/no ${index}.eml`;
});
write("corpus/index", lines.join("\n"));

function scoresOf(index, ...options) {
  expect(run("eval", index, "--scores", "scores", ...options).status).toBe(0);
  return read("scores").trimEnd().split("\n");
}

test("prints the four figures, which agree with the scores", () => {
  const scores = scoresOf("corpus/index");
  const count = (pattern) => scores.filter((line) => pattern.test(line)).length;
  expect(run("eval", "corpus/index").stdout.split("\n")).toEqual([
    expect.stringMatching(/^1-ROCA% +\d+\.\d{4}$/),
    expect.stringContaining(`ham lost     ${count(/^ham .* spam$/)} of 40 (`),
    expect.stringContaining(`spam missed  ${count(/^spam .* ham$/)} of 40 (`),
    expect.stringContaining(`unsure       ${count(/unsure$/)} of 80 (`),
    "",
  ]);
});

test("the starter judges the first messages", () => {
  expect(scoresOf("corpus/index")[0]).toMatch(/^ham -\S+ ham$/);
});

test("scores each message before learning it", () => {
  const scores = scoresOf("corpus/index", "--no-starter");
  expect(scores).toHaveLength(80);
  expect(scores[0]).toBe("ham 0 unsure");
  expect(scores.at(-1)).toMatch(/^spam \d+\.\d{6,} spam$/);
});

test("with corrections only, a message that was judged rightly teaches nothing", () => {
  write("corpus/repeat", [...lines, lines[0], lines[0]].join("\n"));
  const [first, second] = scoresOf("corpus/repeat", "--feedback", "corrections").slice(-2);
  expect(second).toBe(first);
  write("corpus/mistake", [...lines, lines[0].replace("ham", "spam"), lines[0]].join("\n"));
  const [wrong, after] = scoresOf("corpus/mistake", "--feedback", "corrections").slice(-2);
  expect(Number(after.split(" ")[1])).toBeGreaterThan(Number(wrong.split(" ")[1]));
});

test("an index typed with CRLF, tabs, capitals and blank lines gives the same scores", () => {
  write(
    "corpus/typed",
    `\ufeff${lines.map((line) => line.replace(/^\w+ /, (label) => `${label.toUpperCase()}\t`)).join(" \r\n\r\n")}`,
  );
  expect(scoresOf("corpus/typed")).toEqual(scoresOf("corpus/index"));
});

test.each([
  [["eval", "nowhere"], "cannot read nowhere: no such file"],
  [["eval", write("empty", "\n")], "lists no messages"],
  [["eval", write("mislabelled", "\ngood a.eml")], "line 2"],
  [["eval", write("dangling", "ham gone.eml")], "gone.eml: no such file"],
  [["eval", "corpus/index", "--feedback", "some"], "full, corrections"],
  [["eval", "corpus/index", "--scores", "no/such/folder"], "cannot write"],
  [["eval", "corpus/index", "--scores", "corpus/mail/no 0.eml"], "it holds mail"],
  [["tokens", "corpus"], "cannot read corpus"],
  [["tokens", "empty"], "no headers and no text"],
  [["tokens", "two\nlines\u001b[2J"], "two\ufffdlines\ufffd[2J"],
  [["evil"], "unknown command"],
])("%j gets one clear line and a non-zero exit", (words, cause) => {
  const { status, stdout, stderr } = run(...words);
  expect(status).toBeGreaterThan(0);
  expect(stdout).toBe("");
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(cause);
});

test("tokens prints one a line, with no control characters", () => {
  const { stdout } = run("tokens", write("one.eml", "Subject: =?utf-8?Q?Hi=1B[2J?=\n\nGood morning"));
  expect(stdout.split("\n")).toEqual(expect.arrayContaining(["subject:hi", "good", "good morning"]));
  expect(stdout).not.toContain("\u001b");
});
