import { DAY_MS } from "../time.ts";
import type { Database } from "./database.ts";
import type { Activity, DayCounts } from "./schema.ts";

const MAX_ENTRIES = 10_000;
const KEPT_DAYS = 400;

/** The user's calendar day, counted from 1970. */
export function dayOf(time: number): number {
  return Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / DAY_MS);
}

export async function logActivity(db: Database, entries: readonly Activity[]): Promise<void> {
  if (entries.length === 0) return;
  const { store, done } = db.transaction("activity", "readwrite");
  await Promise.all([...entries.map((entry) => store.put(entry)), done]);
}

export type Tally = Exclude<keyof DayCounts, "day" | "accountId">;

/** Adds one to today's count for each of `tallies`. */
export async function countToday(
  db: Database,
  accountId: string,
  tallies: readonly Tally[],
  step = 1,
  time = Date.now(),
): Promise<void> {
  if (tallies.length === 0) return;
  const day = dayOf(time);
  const { store, done } = db.transaction("days", "readwrite");
  const counts = (await store.get([day, accountId])) ?? {
    day,
    accountId,
    ham: 0,
    unsure: 0,
    spam: 0,
    missed: 0,
    lost: 0,
  };
  for (const tally of tallies) counts[tally] += step;
  await Promise.all([store.put(counts), done]);
}

export async function pruneActivity(db: Database): Promise<void> {
  const excess = (await db.count("activity")) - MAX_ENTRIES;
  const last = excess > 0 ? (await db.getAllKeys("activity", null, excess)).at(-1) : undefined;
  if (last !== undefined) await db.delete("activity", IDBKeyRange.upperBound(last));
  await db.delete("days", IDBKeyRange.upperBound([dayOf(Date.now()) - KEPT_DAYS]));
}
