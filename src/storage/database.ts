import { type IDBPDatabase, openDB } from "idb";
import { upgradeExamples } from "./migrations/examples-2.ts";
import type { Migration } from "./migrations/migration.ts";
import { createStores } from "./migrations/stores-1.ts";
import { upgradeWorkflow } from "./migrations/workflow-2.ts";
import type { Schema, StateValues } from "./schema.ts";

export type Database = IDBPDatabase<Schema>;

/** For each version, the steps that lead to it from the one before. A new database takes them all. */
const MIGRATIONS: Migration[][] = [[createStores], [upgradeExamples, upgradeWorkflow]];

export async function openDatabase(name = "thresher"): Promise<Database> {
  const db = await openDB(name, MIGRATIONS.length, {
    async upgrade(db, oldVersion, _, upgrade) {
      // Opening fails too, which is where the caller hears of it.
      upgrade.done.catch(() => {});
      try {
        for (const step of MIGRATIONS.slice(oldVersion).flat()) await step(db, upgrade);
      } catch (error) {
        // Left alone, the transaction would commit half an upgrade.
        console.error(error);
        if (!upgrade.error) upgrade.abort();
      }
    },
  });
  return db as IDBPDatabase<unknown> as Database;
}

export async function getState<Key extends keyof StateValues>(
  db: Database,
  key: Key,
): Promise<StateValues[Key] | undefined> {
  return (await db.get("state", key)) as StateValues[Key] | undefined;
}
