import { once } from "es-toolkit";
import { findMethod, methodNamed, withoutStarter } from "../../classifier/methods.ts";
import type { Store } from "../../storage/store.ts";
import type { Trainer } from "../../storage/trainer.ts";
import type { Preferences } from "./preferences.ts";

/** The chosen method, and its trainer. */
export class ChosenMethod {
  readonly trainer: () => Promise<Trainer> = once(() =>
    this.store.openTrainer(findMethod(this.preferences.settings.method) ?? methodNamed("default")),
  );

  constructor(
    private readonly store: Store,
    private readonly preferences: Preferences,
  ) {}

  async settle(): Promise<void> {
    await (await this.trainer()).settle();
  }

  /** Another method must first have shown, on the user's own mail, that it seldom junks good mail. */
  async mayMove(): Promise<boolean> {
    const { method } = this.preferences.settings;
    if (method === "default" || method === withoutStarter("default")) return true;
    const comparison = await this.store.getState("comparison");
    return comparison?.find((result) => result.method === method)?.junksTooMuch === false;
  }

  /** Each method's scores mean something else, so each keeps its own thresholds. */
  async switchMethod(name: string): Promise<void> {
    const [trainer, method] = [await this.trainer(), methodNamed(name)];
    const { settings } = this.preferences;
    const kept = {
      ...(await this.store.getState("thresholdsByMethod")),
      [settings.method]: settings.thresholds,
    };
    await this.store.setState("thresholdsByMethod", kept);
    await trainer.switchTo(method);
    await this.preferences.change({ method: name, thresholds: kept[name] ?? method.thresholds });
  }
}
