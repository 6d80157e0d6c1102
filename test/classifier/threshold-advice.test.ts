import { presetsAround, recommendThresholds } from "../../src/classifier/threshold-advice.ts";
import { findThresholdFault } from "../../src/classifier/verdict.ts";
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

test("the presets lie around the usual thresholds, and are valid for the classic methods too", () => {
  expect(presetsAround(USUAL)).toEqual({
    careful: { ham: 20, spam: 99.9 },
    balanced: USUAL,
    strict: { ham: 10, spam: 95 },
  });
  for (const usual of [
    { ham: 90, spam: 90 },
    { ham: 50, spam: 50 },
  ])
    expect(Object.values(presetsAround(usual)).map(findThresholdFault)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
});
