import type { VNode } from "preact";
import { t } from "../i18n.ts";
import type { Status } from "../protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button } from "../ui/controls.tsx";

/** What the first run learned from where, and what happens next. */
export function Welcome({ status: { examples, learning } }: { status: Status }): VNode {
  const { folder, sent } = examples;
  const sources = [
    folder.ham > 0 && t("learnedFrom_inbox", folder.ham),
    folder.spam > 0 && t("learnedFrom_spam", folder.spam),
    sent.ham > 0 && t("learnedFrom_sent", sent.ham),
    !learning && (folder.ham === 0 || folder.spam === 0) && t("learnedLittle"),
  ].filter((line) => line !== false);
  return (
    <section id="welcome">
      <h2>{t("welcomeTitle")}</h2>
      {sources.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <p>{t("welcomeUnmoved")}</p>
      <h2>{t("nextTitle")}</h2>
      <p>{t("helpVerdicts")}</p>
      <p>{t("helpCorrecting")}</p>
      <Button name="welcomed" onClick={() => ask("dismissWelcome")}>
        {t("gotIt")}
      </Button>
    </section>
  );
}
