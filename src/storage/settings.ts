import { DEFAULT_THRESHOLDS } from "../classifier/verdict.ts";
import { type Database, getState } from "./database.ts";
import type { Settings } from "./schema.ts";

export const DEFAULT_SETTINGS: Settings = {
  changedAt: 0,
  method: "default",
  thresholds: DEFAULT_THRESHOLDS,
  trustContacts: true,
  passPhrase: "",
  accounts: {},
};

export async function getSettings(db: Database): Promise<Settings> {
  return { ...DEFAULT_SETTINGS, ...(await getState(db, "settings")) };
}

export async function changeSettings(db: Database, change: Partial<Settings>): Promise<void> {
  const { store, done } = db.transaction("state", "readwrite");
  const saved = (await store.get("settings")) as Settings | undefined;
  await Promise.all([store.put({ ...DEFAULT_SETTINGS, ...saved, ...change }, "settings"), done]);
}
