import { t } from "../i18n.ts";
import type { Progress } from "../protocol.ts";

/** Long work that the user asked for and can cancel. It checks `cancelled` between batches. */
export interface Task extends Progress {
  cancelled: boolean;
}

let current: Task | undefined;

export function currentTask(): Task | undefined {
  return current;
}

export async function runTask<T>(work: (task: Task) => Promise<T>): Promise<T> {
  if (current) throw new Error(t("errorBusy"));
  current = { done: 0, total: 0, cancelled: false };
  try {
    return await work(current);
  } finally {
    current = undefined;
  }
}

export async function cancelTask(): Promise<void> {
  if (current) current.cancelled = true;
}
