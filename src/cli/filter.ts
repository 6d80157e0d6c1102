import { Engine, type EngineState } from "../classifier/engine.ts";
import { methodNamed } from "../classifier/methods.ts";
import type { Policy } from "../classifier/policy.ts";
import type { BackupHead } from "../storage/backup.ts";

export type Preferences = Pick<BackupHead, "settings" | "senders">;

/** A database's engine, and the policy by which it judges. */
export interface Filter {
  engine: Engine;
  policy: Policy;
}

export function createFilter(
  { settings, senders }: Preferences,
  methodName = settings.method,
  saved?: EngineState,
): Filter {
  return {
    engine: new Engine(methodNamed(methodName), saved),
    policy: {
      // A database's thresholds belong to its own method.
      thresholds: methodName === settings.method ? settings.thresholds : undefined,
      rules: new Map(senders.map((rule) => [rule.pattern, rule])),
      passPhrase: settings.passPhrase,
    },
  };
}
