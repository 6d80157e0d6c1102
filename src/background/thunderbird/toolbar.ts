import { isEqual } from "es-toolkit";
import browser from "webextension-polyfill";
import { percentText, t } from "../../i18n.ts";
import type { Status } from "../../protocol.ts";
import { describeStatus } from "../../status-text.ts";

const COLORS = { trouble: "#b91c1c", asking: "#b45309", quiet: "#52525b" };
/** A badge has room for three characters. */
const MAX_COUNT = 99;

interface Face {
  badge: string;
  title: string;
  color: keyof typeof COLORS;
}

let shown: Face | undefined;

/** Shows on the toolbar button whether Thresher is in trouble, asking or learning, or how much waits for the user. */
export async function showStatus(status: Status | undefined): Promise<void> {
  const face = faceOf(status);
  if (isEqual(face, shown)) return;
  shown = face;
  await Promise.all([
    browser.action.setTitle({ title: `${t("name")}: ${face.title}` }),
    browser.action.setBadgeText({ text: face.badge }),
    browser.action.setBadgeBackgroundColor({ color: COLORS[face.color] }),
  ]);
}

function faceOf(status: Status | undefined): Face {
  if (!status || status.problems.length > 0)
    return { badge: "!", title: t("needsAttention"), color: "trouble" };
  const { questions, learning, waiting, isWaiting } = status;
  if (questions.length > 0) return { badge: "?", title: t("hasQuestion"), color: "asking" };
  const quiet = { title: describeStatus(status), color: "quiet" } as const;
  if (learning)
    return { ...quiet, badge: percentText(Math.floor((100 * learning.done) / (learning.total || 1))) };
  const count = waiting.unsure + waiting.offers;
  if (count === 0) return { ...quiet, badge: isWaiting ? "…" : "" };
  const badge = count > MAX_COUNT ? `${MAX_COUNT}+` : String(count);
  return { badge, title: t("toReview", count), color: "asking" };
}
