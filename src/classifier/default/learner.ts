import type { Label } from "../method.ts";

/** A linear learner over the slots of one view. Its state is the one array it is given. */
export interface Learner {
  /** A slot's share of the log-odds, before division by the square root of the number of slots. */
  weight(slot: number): number;
  learn(slots: ReadonlySet<number>, label: Label): void;
}

/** Tokens of one message are far from independent, so their sum grows with the square root of their number. */
export function logOdds(learner: Learner, slots: ReadonlySet<number>): number {
  let sum = 0;
  for (const slot of slots) sum += learner.weight(slot);
  return sum / Math.sqrt(slots.size || 1);
}

export function signOf(label: Label): number {
  return label === "spam" ? 1 : -1;
}
