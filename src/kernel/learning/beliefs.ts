// A Gaussian belief about each weight, updated as in AROW: rare tokens move fast, well-known ones slowly.
// A token's strength is how one-sided its counts are, so headers that all mail shares hardly take part.

import { BELIEFS_WIDTH, MAX_SLOTS } from "./codes";
import { addToCell, cell, divideShares, gatherRatios, setShare, shareAt, slotAt } from "./tables";

/** After its counts, a row holds the mean of the slot's weight, and how far the variance has fallen from 1. */
const MEAN = 2;
const CERTAINTY = 3;
const SMOOTHING = 0.5;
/** The strength of a token that leans to neither label. */
const BASE_STRENGTH = 0.3;

/** Those of the last vote's slots. Dividing by `norm` gives them unit length. */
const strengths = memory.data(8 * MAX_SLOTS, 16);
let norm = 1.0;

/** `imbalance` is how many spam have been counted for each ham. */
export function voteByBeliefs(table: usize, length: i32, imbalance: f64): f64 {
  gatherRatios(table, length, BELIEFS_WIDTH, imbalance, SMOOTHING);
  let sum = 0.0;
  let squares = 0.0;
  for (let index = 0; index < length; index++) {
    const row = BELIEFS_WIDTH * slotAt(index);
    const strength = BASE_STRENGTH + (shareAt(index) > 0 ? abs(Math.log(shareAt(index))) : 0);
    store<f64>(strengths + (index << 3), strength);
    setShare(index, cell(table, row + MEAN) * strength);
    sum += cell(table, row + MEAN) * strength;
    squares += strength * strength;
  }
  norm = squares > 0 ? Math.sqrt(squares) : 1;
  divideShares(length, norm);
  return sum / norm;
}

function spreadAt(table: usize, index: i32): f64 {
  const variance = 1 - cell(table, BELIEFS_WIDTH * slotAt(index) + CERTAINTY);
  return (variance * load<f64>(strengths + (index << 3))) / norm;
}

/** Moves the last vote by up to `wanted`, the less the more `noise` there is in the label. */
export function shiftBeliefs(table: usize, length: i32, wanted: f64, noise: f64): void {
  let variance = 0.0;
  for (let index = 0; index < length; index++)
    variance += spreadAt(table, index) * load<f64>(strengths + (index << 3));
  const gain = 1 / (variance / norm + noise);
  for (let index = 0; index < length; index++) {
    const row = BELIEFS_WIDTH * slotAt(index);
    const spread = spreadAt(table, index);
    addToCell(table, row + MEAN, wanted * gain * spread);
    addToCell(table, row + CERTAINTY, gain * spread * spread);
  }
}
