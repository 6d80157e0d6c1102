import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { DAY_MS } from "../time.ts";
import type { Label } from "./method.ts";
import { percentOf, type Verdict } from "./verdict.ts";

export const FEEDBACK_MODES = ["full", "corrections", "lazy", "lazy-no-habits", "noisy"] as const;
export type Feedback = (typeof FEEDBACK_MODES)[number];

/** Mail that has been read and kept this long counts as ham. */
export const KEPT_FOR_MS = 3 * DAY_MS;
/** People open spam and leave it, and some answer it. From these chances, in percent, a habit proves nothing. */
const SUSPECT_FROM = { kept: 50, reply: 90 };
export type Habit = keyof typeof SUSPECT_FROM;

/** How a message was judged on arrival. */
interface Judged {
  verdict: Verdict;
  score: number;
  isWarned: boolean;
  isTooEarly?: boolean;
}

/** Whether a message is too doubtful to be learned as good merely because it was kept, or replied to. */
export function isBeyondHabit({ verdict, score, isWarned, isTooEarly }: Judged, habit: Habit): boolean {
  if (verdict === "ham" || (isTooEarly && !isWarned)) return false;
  return verdict === "spam" || isWarned || percentOf(score) >= SUSPECT_FROM[habit];
}

const WRONG_PERCENT = 3;
const KEPT_PERCENT = 50;
const SPAM_LEFT_PERCENT = 20;

export type User = (
  judged: Judged & { label: Label },
) => { label: Label; delayMs: number; presumed?: boolean } | undefined;

/** What a user of this kind tells the filter about each message, and when. The same at every run. */
export function simulatedUser(feedback: Feedback): User {
  const random = xoroshiro128plus(1);
  const chance = (percent: number): boolean => uniformInt(random, 1, 100) <= percent;
  const clicks: User = ({ label, verdict }) =>
    (label === "spam") !== (verdict === "spam") ? { label, delayMs: DAY_MS } : undefined;
  const users: Record<Feedback, User> = {
    full: ({ label }) => ({ label, delayMs: 0 }),
    corrections: ({ label, verdict }) => (label === verdict ? undefined : { label, delayMs: 0 }),
    lazy: (judged) => {
      if (judged.verdict === "spam") return clicks(judged);
      if (!chance(judged.label === "ham" ? KEPT_PERCENT : SPAM_LEFT_PERCENT)) return clicks(judged);
      return isBeyondHabit(judged, "kept")
        ? undefined
        : { label: "ham", delayMs: KEPT_FOR_MS, presumed: true };
    },
    "lazy-no-habits": clicks,
    noisy: ({ label }) => ({
      label: chance(WRONG_PERCENT) === (label === "ham") ? "spam" : "ham",
      delayMs: 0,
    }),
  };
  return users[feedback];
}
