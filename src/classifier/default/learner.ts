import type { LabelCounts } from "../verdict.ts";
import { SLOT_COUNT } from "./features.ts";
import type { LearningKernel } from "./learning-kernel.ts";

/** 1 for spam, -1 for ham. */
export type Sign = 1 | -1;

/** A linear learner over the slots of one view. Its state is the table it is given. */
export interface Learner {
  /** Its vote, above 0 for spam. The kernel's `shares` then hold each slot's part of it. */
  vote(slots: Int32Array): number;
  /** `vote` is its present vote on these slots. A label `inDoubt` is learned only a little. */
  learn(slots: Int32Array, vote: number, sign: Sign, inDoubt: boolean): void;
}

/**
 * A learner's table has a row of `width` numbers for each slot, which starts with the number of ham that held the
 * slot and then of spam. The two totals follow the last row.
 */
export function tableLength(width: number): number {
  return width * SLOT_COUNT + 2;
}

/** `table` lies in the kernel's memory. */
export function count(
  kernel: LearningKernel,
  table: Float32Array,
  width: number,
  slots: Int32Array,
  sign: Sign,
): void {
  const column = sign > 0 ? 1 : 0;
  kernel.exports.count(table.byteOffset, kernel.load(slots), width, column);
  (table[table.length - 2 + column] as number)++;
}

export function totalsOf(table: Float32Array): LabelCounts {
  return { ham: table[table.length - 2] as number, spam: table[table.length - 1] as number };
}

/** How many spam have been counted for each ham. */
export function imbalanceOf(table: Float32Array): number {
  return ((table[table.length - 1] as number) + 1) / ((table[table.length - 2] as number) + 1);
}
