import { END_OF_MARKS } from "../tokens/codes";
import { COUNTS_WIDTH } from "./codes";
import { cell, divideShares, gatherRatios, setShare, shareAt, slotAt } from "./tables";

const SMOOTHING = 0.15;
/** A token never seen is likelier to come from the label of which less has been seen. */
const NOVELTY = 0.15;

/** Naive Bayes. `imbalance` is how many spam have been counted for each ham. */
export function voteByCounts(table: usize, length: i32, imbalance: f64): f64 {
  gatherRatios(table, length, COUNTS_WIDTH, imbalance, SMOOTHING);
  const novel = -NOVELTY * Math.log(imbalance);
  let sum = 0.0;
  for (let index = 0; index < length; index++) {
    const weight = shareAt(index) > 0 ? Math.log(shareAt(index)) : novel;
    setShare(index, weight);
    sum += weight;
  }
  // Tokens of one message are far from independent, so their sum counts for the square root of their number.
  const divisor = Math.sqrt(max(length, 1));
  divideShares(length, divisor);
  return sum / divisor;
}

/** For each group of rows, gives as its share the widest gap between a row's part of all ham and of all spam. */
export function widestGaps(table: usize, length: i32, allHam: f64, allSpam: f64): void {
  let widest = 0.0;
  for (let index = 0, group = 0; index < length; index++) {
    const row = COUNTS_WIDTH * slotAt(index);
    if (slotAt(index) === END_OF_MARKS) {
      setShare(group++, widest);
      widest = 0;
    } else widest = max(widest, abs(cell(table, row + 1) / allSpam - cell(table, row) / allHam));
  }
}
