export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;

/** The user's calendar day, counted from 1970. */
export function dayOf(time: number): number {
  return Math.floor((time - new Date(time).getTimezoneOffset() * MINUTE_MS) / DAY_MS);
}
