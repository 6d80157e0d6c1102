import { logSum } from "./log-odds.ts";

/** A term this far below the sum, in logarithms, is beyond a double's precision. */
const NEGLIGIBLE = 40;

/**
 * The logarithms of the chances that a chi-square variable with 2n degrees of freedom lies below and above
 * `value`. They are the Poisson terms from n up and those below n; the smaller sum is taken term by term, so
 * that it stays exact where one minus the other would round to zero.
 */
export function logChiSquareTails(value: number, n: number): { below: number; above: number } {
  const mean = value / 2;
  let term = -mean;
  let above = Number.NEGATIVE_INFINITY;
  for (let count = 1; count <= n; count++) {
    above = logSum(above, term);
    term += Math.log(mean / count);
  }
  if (mean >= n) return { below: Math.log1p(-Math.exp(above)), above };

  let below = term;
  for (let count = n + 1; term > below - NEGLIGIBLE; count++) {
    term += Math.log(mean / count);
    below = logSum(below, term);
  }
  return { below, above };
}
