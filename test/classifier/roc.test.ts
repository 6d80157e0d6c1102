import { rocPoints } from "../../src/classifier/roc.ts";

const outcomes = (label, scores) => scores.map((score) => ({ label, score, verdict: "unsure" }));

test("each cut-off gives a point, and equal scores move together", () => {
  expect(rocPoints([...outcomes("ham", [-2, 1]), ...outcomes("spam", [3, 2, 1, -1])])).toEqual([
    [0, 100],
    [0, 75],
    [0, 50],
    [50, 25],
    [50, 0],
    [100, 0],
  ]);
});

test("a long run is thinned and keeps both ends", () => {
  const scores = Array.from({ length: 20_000 }, (_, index) => index);
  const shifted = scores.map((score) => score + 15_000.5);
  const points = rocPoints([...outcomes("ham", scores), ...outcomes("spam", shifted)]);
  expect(points.length).toBeGreaterThan(100);
  expect(points.length).toBeLessThan(400);
  expect([points[0], points.at(-1)]).toEqual([
    [0, 100],
    [100, 0],
  ]);
});

test("one kind of mail gives no curve", () => {
  expect(rocPoints(outcomes("ham", [1, 2]))).toEqual([]);
});
