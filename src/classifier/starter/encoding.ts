// One character for each slot: the table is then a string in a script, and needs no decoding when the add-on wakes.

/** The characters run from "#" to "~", without the backslash. */
const FIRST = 35;
const BACKSLASH = 92;
const LEVELS = 45;
const LARGEST_WEIGHT = 1;

/** By character code. The steps are finest near zero, where most weights lie. */
export const WEIGHT_OF: Float64Array = Float64Array.from({ length: 128 }, (_, code) => {
  const level = (code - FIRST - Number(code > BACKSLASH) - LEVELS) / LEVELS;
  return LARGEST_WEIGHT * level * Math.abs(level);
});

export function encodeWeight(weight: number): string {
  const size = Math.sqrt(Math.min(1, Math.abs(weight) / LARGEST_WEIGHT));
  const code = FIRST + LEVELS + Math.sign(weight) * Math.round(LEVELS * size);
  return String.fromCharCode(code + Number(code >= BACKSLASH));
}
