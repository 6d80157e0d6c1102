import type { Label } from "../../classifier/method.ts";

/** From this size, a gesture has one entry in Activity, and one Undo. */
export const MASS_SIZE = 10;
/** Answers against this many known messages may be a tidy-up or a slip, and would undo much training. */
const MANY_CONTRARY = 20;
/** So may fewer, if they are most of what Thresher knows of that kind. */
const FEW_CONTRARY = 5;

/** `known` is what each message is known to be, and `learnedOfOther` the number of examples of the other label. */
export function needsConfirming(
  label: Label,
  known: readonly (Label | undefined)[],
  learnedOfOther: number,
): boolean {
  const contrary = known.filter((other) => other !== undefined && other !== label).length;
  return contrary >= MANY_CONTRARY || (contrary >= FEW_CONTRARY && 2 * contrary > learnedOfOther);
}
