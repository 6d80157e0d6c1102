import browser from "webextension-polyfill";
import { knowsEnough } from "../classifier/verdict.ts";
import { t } from "../i18n.ts";
import type { Progress, Status } from "../protocol.ts";
import { describeStatus } from "../status-text.ts";
import { getTrainer, methodMayMove } from "./model.ts";
import { getProblems } from "./problems.ts";
import { currentTask } from "./tasks.ts";

let learning: Progress | undefined;
let shown = "";

export function setLearning(progress: Progress | undefined): void {
  learning = progress;
}

export async function getStatus(): Promise<Status> {
  const { learned, counts } = await getTrainer();
  return {
    learning,
    task: currentTask(),
    learned,
    examples: counts,
    problems: await getProblems(),
    tagsOnly: !(await methodMayMove()),
  };
}

/** Shows on the toolbar button whether Thresher is learning, waiting or in trouble. */
export async function showStatus(): Promise<void> {
  const status = await getStatus().catch(() => undefined);
  const inTrouble = !status || status.problems.length > 0;
  const title = `${t("name")}: ${inTrouble ? t("needsAttention") : describeStatus(status)}`;
  if (title === shown) return;
  shown = title;
  await Promise.all([
    browser.action.setTitle({ title }),
    browser.action.setBadgeText({ text: inTrouble ? "!" : badgeOf(status) }),
    browser.action.setBadgeBackgroundColor({ color: inTrouble ? "#b91c1c" : "#52525b" }),
  ]);
}

function badgeOf({ learning, learned }: Status): string {
  if (learning) return `${Math.floor((100 * learning.done) / (learning.total || 1))}%`;
  return knowsEnough(learned) ? "" : "…";
}
