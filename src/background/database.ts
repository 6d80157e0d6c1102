import { once } from "es-toolkit";
import { type Database, openDatabase } from "../storage/database.ts";

export const getDatabase: () => Promise<Database> = once(() => openDatabase());

let lastTime = 0;

/** The time, never the same twice, for keys that must keep their order. */
export function uniqueTime(): number {
  // Steps of a hundredth keep thousands of answers given at once from running ahead of the clock.
  lastTime = Math.max(Date.now(), lastTime + 0.01);
  return lastTime;
}
