import { recommendThresholds } from "../../src/classifier/threshold-advice.ts";
import { several } from "../support/sample-mail.ts";

const USUAL = { ham: 20, spam: 99 };
const CLEAR = several(200, (index) =>
  index % 2 ? { label: "ham", score: -12 } : { label: "spam", score: 12 },
);

test("the usual thresholds stand while nothing speaks against them", () => {
  expect(recommendThresholds([], USUAL)).toBe(USUAL);
  expect(recommendThresholds(CLEAR, USUAL)).toBe(USUAL);
});

test("one good message above the spam threshold raises it past that message", () => {
  // A score of 6 is 99.75%.
  expect(recommendThresholds([...CLEAR, { label: "ham", score: 6 }], USUAL).spam).toBe(99.9);
});
