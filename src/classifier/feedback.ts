import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { DAY_MS } from "../time.ts";
import type { Label } from "./method.ts";
import type { Verdict } from "./verdict.ts";

export const FEEDBACK_MODES = ["full", "corrections", "lazy", "lazy-no-habits", "noisy"] as const;
export type Feedback = (typeof FEEDBACK_MODES)[number];

/** Mail that has been read and kept this long counts as ham. */
export const KEPT_FOR_MS = 3 * DAY_MS;
const WRONG_PERCENT = 3;
const KEPT_PERCENT = 50;

export type User = (judged: {
  label: Label;
  verdict: Verdict;
}) => { label: Label; delayMs: number; presumed?: boolean } | undefined;

/** What a user of this kind tells the filter about each message, and when. The same at every run. */
export function simulatedUser(feedback: Feedback): User {
  const random = xoroshiro128plus(1);
  const chance = (percent: number): boolean => uniformInt(random, 1, 100) <= percent;
  const clicks: User = ({ label, verdict }) =>
    (label === "spam") !== (verdict === "spam") ? { label, delayMs: DAY_MS } : undefined;
  const users: Record<Feedback, User> = {
    full: ({ label }) => ({ label, delayMs: 0 }),
    corrections: ({ label, verdict }) => (label === verdict ? undefined : { label, delayMs: 0 }),
    lazy: (judged) =>
      clicks(judged) ??
      (judged.label === "ham" && chance(KEPT_PERCENT)
        ? { label: "ham", delayMs: KEPT_FOR_MS, presumed: true }
        : undefined),
    "lazy-no-habits": clicks,
    noisy: ({ label }) => ({
      label: chance(WRONG_PERCENT) === (label === "ham") ? "spam" : "ham",
      delayMs: 0,
    }),
  };
  return users[feedback];
}
