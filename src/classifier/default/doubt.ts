import type { Doubt, Label } from "../method.ts";
import { knowsEnough } from "../verdict.ts";
import { along } from "./blend.ts";
import type { Opinion } from "./opinion.ts";

/** By fluency: it takes more where the starter gives no second opinion. */
const SUSPECT_HAM = [2, 0.5] as const;
/** A phisher uses one borrowed address again and again, so mail that scores this is not believed for being kept. */
const SURELY_SPAM = 9;
/** Spam that is new to the user often looks good to their own model, and is what it most needs to learn. */
const SURELY_GOOD = -7;
/** So it is otherwise doubted only if the starter speaks for it, and little speaks against. */
const DEFENDED = { starter: -1, score: 3 };

export function doubtAbout(label: Label, opinion: Opinion): Doubt | undefined {
  if (!isUnlikely(label, opinion)) return undefined;
  return opinion.score > SURELY_SPAM ? "grave" : "slight";
}

/** Whether a label that comes only from a folder, or a habit, is more likely wrong than surprising. */
function isUnlikely(label: Label, { score, votes, fluency, learned, senderRecord }: Opinion): boolean {
  if (senderRecord === "ham") return label === "spam" && score < 0;
  if (label === "ham") return score > along(SUSPECT_HAM, fluency);
  const isDefended = fluency * votes.starter < DEFENDED.starter && score < DEFENDED.score;
  return isDefended || (knowsEnough(learned) && score < SURELY_GOOD);
}
