// The learning kernel's exports. `src/classifier/default/tables.ts` gives their types.

import { SHARES, SLOTS, setShare, slotAt } from "./tables";

export { shiftBeliefs, voteByBeliefs } from "./beliefs";
export { voteByCounts, widestGaps } from "./counts";
export { count } from "./tables";

export function placeOfSlots(): usize {
  return SLOTS;
}

export function placeOfShares(): usize {
  return SHARES;
}

/** `levels` has a byte for each slot, and `weights` the weight for each such byte. */
export function voteByLevels(levels: usize, length: i32, weights: usize, factor: f64): f64 {
  let sum = 0.0;
  for (let index = 0; index < length; index++) {
    const weight = factor * load<f64>(weights + ((load<u8>(levels + slotAt(index)) as usize) << 3));
    setShare(index, weight);
    sum += weight;
  }
  return sum;
}
