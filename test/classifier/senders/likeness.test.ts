import fc from "fast-check";
import { Directory } from "../../../src/classifier/senders/directory.ts";
import { slipBetween } from "../../../src/classifier/senders/likeness.ts";

test.each([
  ["bank", "bnak", "typo"],
  ["bank", "bakn", "typo"],
  ["bank", "baank", "typo"],
  ["bbank", "bank", "typo"],
  ["bank", "banks", "neighbour"],
  ["bank", "ank", "neighbour"],
  ["bank", "tank", "neighbour"],
  ["bank", "bank", undefined],
  ["bank", "kanb", undefined],
  ["bank", "banker", undefined],
])("%s against %s", (one, other, slip) => {
  expect([slipBetween(one, other), slipBetween(other, one)]).toEqual([slip, slip]);
});

test("the directory finds every label that is one slip away", () => {
  const word = fc.string({ unit: fc.constantFrom("a", "b"), minLength: 3, maxLength: 5 });
  const property = fc.property(
    fc.uniqueArray(word, { size: "max", maxLength: 20 }),
    word,
    (labels, sought) => {
      const directory = new Directory();
      for (const label of labels) directory.addPerson({ name: "", address: `x@${label}.example` });
      const near = labels.filter((label) => slipBetween(label, sought));
      expect(directory.labelsNear(sought)).toEqual(expect.arrayContaining(near));
    },
  );
  fc.assert(property, { seed: 1 });
});
