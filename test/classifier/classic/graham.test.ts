import { grahamTokens, plainerForms } from "../../../src/classifier/classic/graham-tokens.ts";
import { html, read } from "../../support/reading.ts";
import { excerptOf, taught } from "./teaching.ts";

const times = (count, word) => `${word} `.repeat(count);
const tenMessages = (text) => [text, ...Array(9).fill("")];
const texts = {
  spam: tenMessages(
    `${times(6, "offer")} ${times(11, "FREE")} ${times(10, "pills")} ${times(4, "rare")} note ${times(30, "the")}`,
  ),
  ham: tenMessages(`offer ${times(3, "agenda")} ${times(11, "lisp")} ${times(2, "note")} ${times(5, "the")}`),
};
const { chance } = taught("graham", texts);

test("tokens keep case, prices and addresses, and carry their context", () => {
  const excerpt = excerptOf("Pay $1,000.50, it's top-notch!! At 10.0.0.1. http://a.example/Buy", {
    headers: [
      ["SUBJECT", "FREE!"],
      ["X-Mailer", "Bulk"],
    ],
    links: [{ target: "http://a.example/Buy", text: "" }],
  });
  expect(grahamTokens(excerpt).join(" ")).toBe(
    "Subject*FREE! X-Mailer Bulk Pay $1,000.50 it's top-notch!! At 10.0.0.1 Url*http Url*a Url*example Url*Buy",
  );
});

test("a comment does not split a word, and an unknown tag does", async () => {
  const tokens = grahamTokens(await read(html("che<!-- x -->ap pi<xyz>lls")));
  expect(tokens).toEqual(expect.arrayContaining(["cheap", "pi", "lls"]));
});

test.each([
  ["offer", 0.6 / (0.2 + 0.6)],
  ["note", 0.1 / (0.4 + 0.1)],
  ["the", 0.5],
  ["FREE", 0.9999],
  ["pills", 0.9998],
  ["lisp", 0.0001],
  ["agenda", 0.0002],
  ["rare", 0.4],
  ["never", 0.4],
  ["Offer!!!", 0.75],
])("%s has the chance %f", (word, expected) => {
  expect(chance(word)).toBeCloseTo(expected, 9);
});

test("an unknown token takes the most telling of its plainer forms", () => {
  expect(plainerForms("Subject*FREE!!!")).toHaveLength(17);
  expect(plainerForms("Url*Free!")).toEqual([
    "Url*free!",
    "Url*Free",
    "Url*free",
    "Free!",
    "free!",
    "Free",
    "free",
  ]);
  const mixed = taught("graham", {
    spam: tenMessages(times(6, "Deal")),
    ham: tenMessages(`Deal ${times(3, "deal")}`),
  });
  expect(mixed.chance("DEAL")).toBeCloseTo(0.0002, 9);
});

test("distinct tokens combine with even prior odds", () => {
  expect(chance("offer note never offer")).toBeCloseTo(
    (0.75 * 0.2 * 0.4) / (0.75 * 0.2 * 0.4 + 0.25 * 0.8 * 0.6),
    9,
  );
});

test.each([
  ["graham", 20],
  ["graham+15-tokens", 15],
])("%s takes the %i tokens farthest from even", (name, count) => {
  const padding = Array.from({ length: 50 }, (_, index) => `w${index}`).join(" ");
  const odds = 9999 * (0.4 / 0.6) ** (count - 1);
  expect(taught(name, texts).score(`${padding} FREE`)).toBeCloseTo(Math.log(odds), 9);
});
