import type { Reason } from "../classifier/reasons.ts";
import { t } from "../i18n.ts";
import { dayText, isolated, quotedList } from "./inserts.ts";
import { rulingText } from "./verdict-text.ts";
import { warningText } from "./warning-text.ts";

/** One whole sentence. */
export function reasonText(reason: Reason): string {
  switch (reason.kind) {
    case "warning":
      return warningText(reason.warning);
    case "ruling":
      return rulingText(reason.ruling);
    case "typical": {
      const { topic, side, examples } = reason;
      return examples.length > 0
        ? t(`reason_words_${side}`, quotedList(examples))
        : t(`reason_${topic}_${side}`);
    }
    case "nearCopy":
      return reason.answeredAt === undefined
        ? t(`reason_nearCopy_${reason.side}`)
        : t(`reason_nearCopyOn_${reason.side}`, dayText(reason.answeredAt));
    case "history": {
      const { ham, spam } = reason;
      if (ham > 0 && spam > 0) return t("reason_history_mixed", ham, spam);
      return ham > 0 ? t("reason_history_ham", ham) : t("reason_history_spam", spam);
    }
    case "confirmed":
      return t("reason_confirmed", isolated(reason.site));
    default:
      return t(`reason_${reason.kind}`);
  }
}
