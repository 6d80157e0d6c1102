import type { Label } from "../method.ts";
import { knowsEnough } from "../verdict.ts";
import { along } from "./blend.ts";
import type { Opinion } from "./opinion.ts";

/** By fluency: it takes more where the starter gives no second opinion. */
const SUSPECT_HAM = [3, 0.5] as const;
/** Spam that is new to the user often looks good to their own model, and is what it most needs to learn. */
const SURELY_GOOD = -7;
/** So it is otherwise doubted only if the starter speaks for it, and little speaks against. */
const DEFENDED = { starter: -1, score: 3 };

/** Whether a label that comes only from a folder, or a habit, is more likely wrong than surprising. */
export function isUnlikely(label: Label, { score, votes, fluency, learned, senderRecord }: Opinion): boolean {
  if (senderRecord === "ham") return label === "spam" && score < 0;
  if (label === "ham") return score > along(SUSPECT_HAM, fluency);
  const isDefended = fluency * votes.starter < DEFENDED.starter && score < DEFENDED.score;
  return isDefended || (knowsEnough(learned) && score < SURELY_GOOD);
}
