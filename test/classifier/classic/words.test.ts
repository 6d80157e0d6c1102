import { wordList } from "../../../src/classifier/classic/word-vote.ts";
import { methodNamed } from "../../../src/classifier/methods.ts";
import { excerptOf, taught } from "./teaching.ts";

const texts = { spam: ["win cash", "Cash now!"], ham: ["see you now", "you and me"] };

test("multinomial multiplies (count + 1) / total over the known words", () => {
  const inSpam = (3 / 4) * (3 / 4) * (1 / 4) * (2 / 4);
  const inHam = (1 / 6) * (1 / 6) * (3 / 6) * (2 / 6);
  expect(taught("multinomial", texts).score("cash CASH you now stranger")).toBeCloseTo(
    Math.log(inSpam / inHam),
    9,
  );
});

test("multinomial does not underflow on a megabyte", () => {
  expect(taught("multinomial", texts).score("you ".repeat(250_000))).toBeCloseTo(250_000 * Math.log(0.5), 5);
});

test("multinomial has no opinion until it has seen both kinds", () => {
  expect(taught("multinomial", { spam: ["win cash"], ham: [] }).score("win")).toBe(0);
});

test.each([
  ["", ["winning", "prizes"]],
  ["+keep-case", ["Winning", "PRIZES"]],
  ["+keep-punctuation", ["winning", "prizes", "!"]],
  ["+stem", ["win", "prize"]],
  ["+stem+keep-case", ["Win", "PRIZE"]],
  ["+pairs", ["winning", "prizes", "winning prizes"]],
])("multinomial%s reads %j", (switches, tokens) => {
  const excerpt = excerptOf("PRIZES!", { headers: [["Subject", "Winning"]] });
  expect(methodNamed(`multinomial${switches}`).tokens(excerpt)).toEqual(tokens);
});

test("word-vote gives each distinct word one vote for each list that holds it", () => {
  const { score } = taught("word-vote", texts);
  expect(score("cash cash cash see you now")).toBe(2 - 3);
  expect(score("now stranger")).toBe(0);
});

test("the word lists are sorted and hold no word twice", () => {
  const { state } = taught("word-vote", texts).model;
  expect(wordList(state, "spam")).toEqual(["cash", "now", "win"]);
  expect(wordList(state, "ham")).toEqual(["and", "me", "now", "see", "you"]);
});

test.each(["multinomial", "graham"])("%s reads an accent the same, composed or not", (name) => {
  expect(methodNamed(name).tokens(excerptOf("cafe\u0301"))).toEqual(["caf\u00e9"]);
});
