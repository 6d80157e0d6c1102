import type { Verdict } from "../classifier/verdict.ts";
import { dayOf } from "../time.ts";
import type { Database } from "./database.ts";
import type { Activity, DayCounts } from "./schema.ts";
import { type Found, search } from "./search.ts";

const MAX_ENTRIES = 10_000;
const KEPT_DAYS = 400;

export interface Counted {
  accountId: string;
  count: Exclude<keyof DayCounts, "day" | "accountId">;
}

/** What happened to each message, and the daily counts of it. */
export class ActivityLog {
  constructor(private readonly db: Database) {}

  get(at: number): Promise<Activity | undefined> {
    return this.db.get("activity", at);
  }

  async put(entries: readonly Activity[]): Promise<void> {
    if (entries.length === 0) return;
    const { store, done } = this.db.transaction("activity", "readwrite");
    await Promise.all([...entries.map((entry) => store.put(entry)), done]);
  }

  judgedAs(verdict: Verdict, since: number): Promise<Activity[]> {
    const range = IDBKeyRange.bound([verdict, since], [verdict, Number.POSITIVE_INFINITY]);
    return this.db.getAllFromIndex("activity", "verdict", range);
  }

  search(query: string, limit: number): Promise<Found<Activity>> {
    const newestFirst = this.db.transaction("activity").store.openCursor(null, "prev");
    return search<Activity>(newestFirst, ({ subject, author }) => `${subject} ${author}`, query, limit);
  }

  daysFrom(day: number): Promise<DayCounts[]> {
    return this.db.getAll("days", IDBKeyRange.lowerBound([day]));
  }

  /** Adds `step` to the counts of the day of `time`. */
  async count(counted: readonly Counted[], time: number, step = 1): Promise<void> {
    if (counted.length === 0) return;
    const day = dayOf(time);
    const { store, done } = this.db.transaction("days", "readwrite");
    const written = [...Map.groupBy(counted, ({ accountId }) => accountId)].map(async ([accountId, own]) => {
      const none = { day, accountId, ham: 0, unsure: 0, spam: 0, missed: 0, lost: 0 };
      const counts = (await store.get([day, accountId])) ?? none;
      for (const { count } of own) counts[count] += step;
      await store.put(counts);
    });
    await Promise.all([...written, done]);
  }

  async prune(now: number): Promise<void> {
    const { db } = this;
    const excess = (await db.count("activity")) - MAX_ENTRIES;
    const last = excess > 0 ? (await db.getAllKeys("activity", null, excess)).at(-1) : undefined;
    if (last !== undefined) await db.delete("activity", IDBKeyRange.upperBound(last));
    await db.delete("days", IDBKeyRange.upperBound([dayOf(now) - KEPT_DAYS]));
  }

  async clear(): Promise<void> {
    await Promise.all([this.db.clear("activity"), this.db.clear("days")]);
  }
}
