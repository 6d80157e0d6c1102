import fc from "fast-check";
import { Features } from "../../src/classifier/default/features.ts";
import { TokensKernel } from "../../src/classifier/default/tokens-kernel.ts";
import { hashText } from "../../src/classifier/hash.ts";

const PIECES = [..."aZ9$é'._- !%,漢𠀀𐐷😀", "\ud800", "\udc00", "abcdefghijklmnopqrstuvwxyz"];
const texts = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40 });

/** Each word once. */
function spellingsOf(text) {
  const kernel = TokensKernel.cleared(true);
  const features = new Features(kernel);
  features.addWords("", kernel.words(text));
  return [...features.names().values()];
}

function hashesOf(text, limit) {
  const kernel = TokensKernel.cleared();
  return [...kernel.receiveNumbers(kernel.exports.hashesOf(kernel.words(text, limit)))];
}

test.each([
  ["Don't visit Shop.Example, 50% off!", ["don't", "visit", "shop.example", "50", "%", "off", "!"]],
  ["a.b.c.d.e -f- g..h", ["a.b.c.d", "e", "f", "g", "h"]],
  ["x".repeat(31), ["x".repeat(30), "x"]],
  ["a漢𠀀b 𐐷𐐷😀c\ud800d", ["a", "漢", "𠀀", "b", "𐐷𐐷", "😀", "c", "d"]],
])("the words of %j", (text, words) => {
  expect(spellingsOf(text)).toEqual(words);
});

test("any text gives the hashes of its words, up to the limit, whether or not they are spelled out", () => {
  const property = fc.property(texts, fc.nat(10), (text, limit) => {
    const hashes = hashesOf(text);
    expect([...new Set(hashes)]).toEqual(spellingsOf(text).map((word) => hashText(word)));
    expect(hashesOf(text, limit)).toEqual(hashes.slice(0, limit));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["Ann <ann42@home.example>", 40, false, "Aa <a9@a.a>"],
  ["Ánn <ann42@home.example>", 6, true, "a <a9@"],
])("the shape of %s has a symbol for each run", (text, limit, isRough, shape) => {
  const kernel = TokensKernel.cleared();
  expect(kernel.receive(kernel.exports.shapeOf(kernel.send(text), limit, isRough))).toBe(shape);
});
