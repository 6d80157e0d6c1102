import type { LabelCounts } from "../verdict.ts";
import { SLOT_COUNT } from "./features.ts";

/** 1 for spam, -1 for ham. */
export type Sign = 1 | -1;

/** A linear learner over the slots of one view. Its state is the table it is given. */
export interface Learner {
  /** Its vote, above 0 for spam. `shares`, if given, gets each slot's part of the vote, in order. */
  vote(slots: readonly number[], shares?: number[]): number;
  /** `vote` is its present vote on these slots. A label `inDoubt` is learned only a little. */
  learn(slots: readonly number[], vote: number, sign: Sign, inDoubt: boolean): void;
}

/**
 * A learner's table has a row of `width` numbers for each slot, which starts with the number of ham that held the
 * slot and then of spam. The two totals follow the last row.
 */
export function tableLength(width: number): number {
  return width * SLOT_COUNT + 2;
}

export function count(table: Float32Array, width: number, slots: readonly number[], sign: Sign): void {
  const column = sign > 0 ? 1 : 0;
  for (let index = 0; index < slots.length; index++)
    (table[width * (slots[index] as number) + column] as number)++;
  (table[table.length - 2 + column] as number)++;
}

export function totalsOf(table: Float32Array): LabelCounts {
  return { ham: table[table.length - 2] as number, spam: table[table.length - 1] as number };
}

/** How many spam have been counted for each ham. */
export function imbalanceOf(table: Float32Array): number {
  return ((table[table.length - 1] as number) + 1) / ((table[table.length - 2] as number) + 1);
}
