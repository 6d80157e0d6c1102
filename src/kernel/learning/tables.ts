// Tables are laid out as `src/classifier/default/learner.ts` says.

import { MAX_SLOTS } from "./codes";

/** The host writes the slots here before each call. */
export const SLOTS = memory.data(4 * MAX_SLOTS, 16);
/** After a vote, each slot's part of it. */
export const SHARES = memory.data(8 * MAX_SLOTS, 16);

export function slotAt(index: i32): i32 {
  return load<i32>(SLOTS + (index << 2));
}

export function shareAt(index: i32): f64 {
  return load<f64>(SHARES + (index << 3));
}

export function setShare(index: i32, share: f64): void {
  store<f64>(SHARES + (index << 3), share);
}

export function cell(table: usize, at: i32): f64 {
  return load<f32>(table + (at << 2));
}

export function addToCell(table: usize, at: i32, more: f64): void {
  store<f32>(table + (at << 2), (cell(table, at) + more) as f32);
}

/** Adds one to a column of each slot's row. */
export function count(table: usize, length: i32, width: i32, column: i32): void {
  for (let index = 0; index < length; index++) addToCell(table, width * slotAt(index) + column, 1);
}

/**
 * Sets each slot's share to its spam over its ham, each balanced and smoothed, or to 0 if it has neither. In a loop
 * this short the processor fetches many rows at once.
 */
export function gatherRatios(table: usize, length: i32, width: i32, imbalance: f64, smoothing: f64): void {
  const balance = Math.sqrt(imbalance);
  for (let index = 0; index < length; index++) {
    const ham = cell(table, width * slotAt(index));
    const spam = cell(table, width * slotAt(index) + 1);
    setShare(index, ((spam / balance + smoothing) / (ham * balance + smoothing)) * f64(ham + spam > 0));
  }
}

export function divideShares(length: i32, divisor: f64): void {
  for (let index = 0; index < length; index++) setShare(index, shareAt(index) / divisor);
}
