import { SLOT_COUNT } from "../features.ts";

/** 1 for spam, -1 for ham. */
export type Sign = 1 | -1;

/** A linear learner over the slots of one view. Its state is the arrays it is given. */
export interface Learner {
  /** Its vote, above 0 for spam. `shares`, if given, gets each slot's part of the vote, in order. */
  vote(slots: readonly number[], shares?: number[]): number;
  /** A label `inDoubt` is learned only a little. */
  learn(slots: readonly number[], sign: Sign, inDoubt: boolean): void;
}

/** For each slot the number of ham that held it, then of spam; last, the two totals. */
export const COUNTS_LENGTH = 2 * (SLOT_COUNT + 1);

export function count(counts: Float32Array, slots: readonly number[], sign: Sign): void {
  const column = sign > 0 ? 1 : 0;
  for (let index = 0; index < slots.length; index++)
    (counts[2 * (slots[index] as number) + column] as number)++;
  (counts[2 * SLOT_COUNT + column] as number)++;
}

/** How many spam have been counted for each ham. */
export function imbalanceOf(counts: Float32Array): number {
  return ((counts[2 * SLOT_COUNT + 1] as number) + 1) / ((counts[2 * SLOT_COUNT] as number) + 1);
}
