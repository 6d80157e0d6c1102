import { METHOD_NAMES } from "../../src/classifier/methods.ts";
import { workspace } from "../support/command-line.ts";
import { recordsOf, writeCorpus } from "./corpus.ts";

const { run, read, write } = workspace();
const lines = writeCorpus(write, 40);
write("index", lines.join("\n"));

test("compare prints a row and draws a curve for every method", () => {
  const { stdout } = run("compare", "index", "--plot", "roc.svg");
  expect(stdout.match(/^\S+/gm)).toEqual(["method", ...METHOD_NAMES]);
  const svg = read("roc.svg");
  expect(svg).toMatch(/^<svg xmlns=[^>]* aria-label="Errors/);
  expect(svg.match(/<polyline points="68,44 [\d., ]+548,384"/g)).toHaveLength(METHOD_NAMES.length);
  for (const label of [...METHOD_NAMES, "Ham lost (%)", "0.01", "100"])
    expect(svg).toContain(`>${label}</text>`);
});

test("compare and eval agree", () => {
  const options = ["index", "--json", "--feedback", "corrections", "--method"];
  const [{ results }] = recordsOf(run("compare", ...options, "graham,word-vote"));
  for (const { roc, ...result } of results) {
    expect(recordsOf(run("eval", ...options, result.method))).toEqual([
      { ...result, feedback: "corrections" },
    ]);
  }
  expect(results).toHaveLength(2);
});

test("an unreadable entry of an index is named, and the rest is measured", () => {
  const { stdout, stderr, status } = run("eval", write("gappy", ["ham gone.eml", ...lines].join("\n")));
  expect([stdout, stderr, status]).toEqual([
    run("eval", "index").stdout,
    expect.stringContaining("gone.eml"),
    3,
  ]);
});

test("evolve shows its rise, repeats for a seed, and saves a program that classify runs", () => {
  const evolve = (out) =>
    run(
      "evolve",
      "--json",
      "--ham",
      "ham",
      "--spam",
      "spam",
      "--seed",
      "2",
      "--rounds",
      "3000",
      "--out",
      out,
    );
  const result = evolve("first");
  const [{ fitness, unseen }] = recordsOf(result);
  expect(result.stderr.match(/^round \d+: best fitness/gm).length).toBeGreaterThan(1);
  expect(result.stderr).toMatch(new RegExp(`${fitness} of 32\n$`));
  evolve("second");
  expect(read("second")).toBe(read("first"));
  const caught = run("classify", "--program", "first", "spam").stdout.match(/^spam/gm);
  expect(caught).toHaveLength(JSON.parse(read("first")).right.spam + unseen.spam.right);
});

test("evolve refuses too little mail", () => {
  expect(run("evolve", "--ham", "ham/1.eml", "--spam", "spam", "--out", "none").stderr).toContain(
    "at least 32 ham",
  );
});
