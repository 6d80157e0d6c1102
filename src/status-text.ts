import { MIN_EXAMPLES } from "./classifier/verdict.ts";
import { t } from "./i18n.ts";
import type { Status } from "./protocol.ts";

/** One sentence on what Thresher is doing or waiting for. */
export function describeStatus({ learning, learned, isWaiting, isOff }: Status): string {
  if (isOff) return t("statusOff");
  if (learning)
    return learning.total ? t("statusLearning", learning.done, learning.total) : t("statusLooking");
  if (!isWaiting) return t("statusFiltering");
  const ham = MIN_EXAMPLES - learned.ham;
  const spam = MIN_EXAMPLES - learned.spam;
  if (ham > 0 && spam > 0) return t("statusNeedsBoth", spam, ham);
  return spam > 0 ? t("statusNeedsSpam", spam) : t("statusNeedsHam", ham);
}
