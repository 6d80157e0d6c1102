import { once } from "es-toolkit";
import { findMethod, methodNamed } from "../classifier/methods.ts";
import { getState } from "../storage/database.ts";
import { Trainer } from "../storage/trainer.ts";
import { getDatabase } from "./database.ts";
import { changeSettings, loadSettings, settings } from "./settings.ts";

export const getTrainer: () => Promise<Trainer> = once(async () => {
  await loadSettings();
  const { savedModel } = headStart;
  // Left there, it would stay in memory after a replay has replaced it.
  headStart.savedModel = undefined;
  const method = findMethod(settings().method) ?? methodNamed("default");
  return Trainer.open(await getDatabase(), method, { savedModel });
});

/** Another method must first have shown, on the user's own mail, that it seldom junks good mail. */
export async function methodMayMove(): Promise<boolean> {
  const { method } = settings();
  if (method === "default") return true;
  const comparison = await getState(await getDatabase(), "comparison");
  return comparison?.find((result) => result.method === method)?.junksTooMuch === false;
}

/** Each method's scores mean something else, so each keeps its own thresholds. */
export async function switchMethod(name: string): Promise<void> {
  const [db, trainer, method] = [await getDatabase(), await getTrainer(), methodNamed(name)];
  const kept = { ...(await getState(db, "thresholdsByMethod")), [settings().method]: settings().thresholds };
  await db.put("state", kept, "thresholdsByMethod");
  await trainer.switchTo(method);
  await changeSettings({ method: name, thresholds: kept[name] ?? method.thresholds });
}
