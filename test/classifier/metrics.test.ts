import fc from "fast-check";
import { summarize } from "../../src/classifier/metrics.ts";

test("1-ROCA equals a count over all pairs, with ties counting half", () => {
  const scores = fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 1 });
  const property = fc.property(scores, scores, (ham, spam) => {
    const wrong = ham.flatMap((good) => spam.map((bad) => (Math.sign(good - bad) + 1) / 2));
    const outcomes = [
      ...ham.map((score) => ({ label: "ham", score })),
      ...spam.map((score) => ({ label: "spam", score })),
    ];
    expect(summarize(outcomes).rankingErrorPercent).toBeCloseTo(
      (100 * wrong.reduce((a, b) => a + b)) / wrong.length,
    );
  });
  fc.assert(property, { seed: 1 });
});

test("counts lost ham, missed spam and unsure mail", () => {
  const pairs = ["ham spam", "ham ham", "ham unsure", "spam ham", "spam ham", "spam unsure", "spam unsure"];
  const outcomes = pairs
    .map((pair) => pair.split(" "))
    .map(([label, verdict]) => ({ label, verdict, score: 0 }));
  expect(summarize(outcomes)).toMatchObject({ ham: 3, spam: 4, hamLost: 1, spamMissed: 2, unsure: 3 });
});
