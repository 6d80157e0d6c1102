import { useState } from "preact/hooks";
import { t } from "../i18n.ts";

export interface Action {
  isBusy: boolean;
  /** What the last run gave as text, or why it failed. */
  outcome: { text: string; failed: boolean };
  run(work: () => Promise<unknown>): Promise<void>;
}

const NO_OUTCOME = { text: "", failed: false };

/** Runs what a button asks for, then `after`, and keeps the outcome to show. */
export function useAction(after?: () => void): Action {
  const [isBusy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState(NO_OUTCOME);
  const run = async (work: () => Promise<unknown>): Promise<void> => {
    setBusy(true);
    setOutcome(NO_OUTCOME);
    try {
      const result = await work();
      setOutcome({ text: typeof result === "string" ? result : "", failed: false });
    } catch (error) {
      setOutcome({ text: (error as Error).message, failed: true });
    }
    setBusy(false);
    after?.();
  };
  return { isBusy, outcome, run };
}

/** For settings. On every page a change is saved as it is made, and says so. */
export function useSaving(after?: () => void): Action {
  const action = useAction(after);
  return { ...action, run: (save) => action.run(() => save().then(() => t("saved"))) };
}
