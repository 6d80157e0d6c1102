import type { Database } from "../storage/database.ts";

export const getDatabase = (): Promise<Database> => headStart.database;

let lastTime = 0;

/** The time, never the same twice, for keys that must keep their order. */
export function uniqueTime(): number {
  // Steps of a hundredth keep thousands of answers given at once from running ahead of the clock.
  lastTime = Math.max(Date.now(), lastTime + 0.01);
  return lastTime;
}
