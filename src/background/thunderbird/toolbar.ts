import browser from "webextension-polyfill";
import { t } from "../../i18n.ts";
import type { Status } from "../../protocol.ts";
import { describeStatus } from "../../status-text.ts";

let shown = "";

/** Shows on the toolbar button whether Thresher is learning, waiting, asking or in trouble. */
export async function showStatus(status: Status | undefined): Promise<void> {
  const inTrouble = !status || status.problems.length > 0;
  const asks = !inTrouble && status.questions.length > 0;
  const title = `${t("name")}: ${inTrouble ? t("needsAttention") : asks ? t("hasQuestion") : describeStatus(status)}`;
  if (title === shown) return;
  shown = title;
  await Promise.all([
    browser.action.setTitle({ title }),
    browser.action.setBadgeText({ text: inTrouble ? "!" : asks ? "?" : badgeOf(status) }),
    browser.action.setBadgeBackgroundColor({ color: inTrouble ? "#b91c1c" : asks ? "#b45309" : "#52525b" }),
  ]);
}

function badgeOf({ learning, isWaiting }: Status): string {
  if (learning) return `${Math.floor((100 * learning.done) / (learning.total || 1))}%`;
  return isWaiting ? "…" : "";
}
