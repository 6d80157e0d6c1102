import { once } from "es-toolkit";
import { defaultMethod } from "../classifier/default/method.ts";
import { type Database, openDatabase } from "../storage/database.ts";
import { Trainer } from "../storage/trainer.ts";

export const getDatabase: () => Promise<Database> = once(() => openDatabase());

export const getTrainer: () => Promise<Trainer> = once(async () =>
  Trainer.open(await getDatabase(), defaultMethod),
);

let lastTime = 0;

/** The time, never the same twice, so that answers keep their order. */
export function uniqueTime(): number {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return lastTime;
}
