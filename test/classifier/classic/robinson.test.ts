import { logChiSquareTails } from "../../../src/classifier/classic/chi-square.ts";
import { taught } from "./teaching.ts";

const texts = {
  spam: ["cash cash both mild", "cash both mild"],
  ham: ["notes both mild", "both", "", ""],
};
const smoothed = (p, n) => (0.0178 * 0.52 + n * p) / (0.0178 + n);
const [cash, notes, both, mild] = [smoothed(1, 2), smoothed(0, 1), smoothed(2 / 3, 4), smoothed(0.8, 3)];
const odds = (chance) => chance / (1 - chance);

// Critical values from the usual printed table.
test.each([
  [5.991, 2, 0.05],
  [18.307, 10, 0.05],
  [3.94, 10, 0.95],
  [135.807, 100, 0.01],
  [70.065, 100, 0.99],
])("chi-square %f with %i degrees of freedom is exceeded with chance %f", (value, degrees, chance) => {
  const { below, above } = logChiSquareTails(value, degrees / 2);
  expect(Math.exp(above)).toBeCloseTo(chance, 4);
  expect(Math.exp(below)).toBeCloseTo(1 - chance, 4);
});

test("tails too small for a double keep their logarithm", () => {
  expect(logChiSquareTails(4000, 2).above).toBeCloseTo(-2000 + Math.log(2001), 9);
  expect(logChiSquareTails(2e-200, 3).below).toBeCloseTo(-600 * Math.LN10 - Math.log(6), 9);
});

test("fisher gives one token's f(w), counting each message once", () => {
  expect(taught("fisher", texts).chance("cash cash")).toBeCloseTo(cash, 9);
});

test("fisher combines the tokens beyond 0.375 of even", () => {
  // With four degrees of freedom, the tail at -2 ln x is x (1 - ln x).
  const tail = (product) => product * (1 - Math.log(product));
  const expected = (1 + tail(cash * notes) - tail((1 - cash) * (1 - notes))) / 2;
  expect(taught("fisher", texts).chance("cash notes both mild unknown")).toBeCloseTo(expected, 9);
});

test("fisher still ranks mail whose chances round to 1", () => {
  const words = (count) => Array.from({ length: count }, (_, index) => `w${index}`).join(" ");
  const { score } = taught("fisher", { spam: [words(500)], ham: ["notes"] });
  expect(score(words(400))).toBeGreaterThan(100);
  expect(score(words(500))).toBeGreaterThan(score(words(400)));
  expect(score(words(500))).toBeLessThan(Number.POSITIVE_INFINITY);
});

test("chain-fw multiplies the odds of every f(w)", () => {
  const expected = odds(cash) * odds(notes) * odds(both) * odds(mild) * odds(0.52);
  expect(taught("chain-fw", texts).score("cash notes both mild unknown")).toBeCloseTo(Math.log(expected), 9);
});

test("chain-pw multiplies the odds of every p(w), short of certainty", () => {
  const { score } = taught("chain-pw", texts);
  expect(score("cash both mild unknown")).toBeCloseTo(Math.log(99 * 2 * 4), 9);
  expect(score("cash notes")).toBeCloseTo(0, 9);
});
