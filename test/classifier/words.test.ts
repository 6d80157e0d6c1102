import fc from "fast-check";
import { roughShapeOf, shapeOf } from "../../src/classifier/default/shapes.ts";
import { wordsOf } from "../../src/classifier/default/words.ts";
import { hashText } from "../../src/classifier/hash.ts";

const PIECES = [..."aZ9$é'._- !%,漢𠀀𐐷😀", "\ud800", "\udc00", "abcdefghijklmnopqrstuvwxyz"];
const texts = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40 });

test.each([
  ["Don't visit Shop.Example, 50% off!", ["don't", "visit", "shop.example", "50", "%", "off", "!"]],
  ["a.b.c.d.e -f- g..h", ["a.b.c.d", "e", "f", "g", "h"]],
  ["x".repeat(31), ["x".repeat(30), "x"]],
  ["a漢𠀀b 𐐷𐐷😀c\ud800d", ["a", "漢", "𠀀", "b", "𐐷𐐷", "😀", "c", "d"]],
])("the words of %j", (text, words) => {
  expect(wordsOf(text, 100, true).spellings).toEqual(words);
});

test("any text gives the hashes of its words, up to the limit, whether or not they are spelled out", () => {
  const property = fc.property(texts, fc.nat(10), (text, limit) => {
    const words = wordsOf(text, 1000, true).spellings.slice(0, limit);
    expect(wordsOf(text, limit, false).hashes).toEqual(words.map((word) => hashText(word)));
  });
  fc.assert(property, { seed: 1 });
});

test("a shape has a symbol for each run", () => {
  expect(shapeOf("Ann <ann42@home.example>", 40)).toBe("Aa <a9@a.a>");
  expect(roughShapeOf("Ánn <ann42@home.example>", 6)).toBe("a <a9@");
});
