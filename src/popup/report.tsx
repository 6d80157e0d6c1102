import type { VNode } from "preact";
import browser from "webextension-polyfill";
import { t } from "../i18n.ts";
import type { MessageReport } from "../message-protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { reasonText } from "../ui/reason-text.ts";
import { useAction } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import { chanceText, judgementText } from "../ui/verdict-text.ts";
import { warningText } from "../ui/warning-text.ts";
import { Details } from "./details.tsx";
import { Unsubscribe } from "./newsletter.tsx";

async function loadDisplayed(): Promise<{ ids: number[]; report: MessageReport }> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  const list = await browser.messageDisplay.getDisplayedMessages(tab?.id);
  const id = list.messages[0]?.id;
  if (id === undefined) throw new Error(t("errorMessageGone"));
  return { ids: [id], report: await ask("describeMessage", id) };
}

/** The verdict on the displayed message, its reasons, and the user's answers. */
export function Report(): VNode {
  const { value, error } = useRequest(loadDisplayed);
  const action = useAction();
  if (!value)
    return (
      <main class="report">
        <p role="status">{error ?? t("working")}</p>
      </main>
    );
  const { ids, report } = value;
  const { judgement, onArrival, answer, reasons, clues, sender, warnings, newsletter } = report;
  const warns = warnings.length > 0;
  const isSuspect = warns || sender === "";
  const ruled = judgement?.ruling?.reason;
  // A rule decides whatever the score, and a good copy of good mail scores as good.
  const isByScore = judgement && !ruled && !isSuspect;
  const sentences = reasons.filter(({ kind }) => kind !== "warning").map(reasonText);
  const button = (name: string, text: string, request: () => Promise<void>): VNode => (
    <Button
      name={name}
      about={sender}
      disabled={action.isBusy}
      onClick={() => action.run(() => request().then(() => window.close()))}
    >
      {text}
    </Button>
  );
  return (
    <main class="report">
      <h1 class={judgement?.verdict}>{t(judgement ? `verdict_${judgement.verdict}` : "noVerdict")}</h1>
      {isByScore && <p class="quiet">{t("chanceOfSpam", chanceText(judgement.score))}</p>}
      {warns && (
        <div class="warning" role="alert">
          <strong>{t("warningTitle")}</strong>
          {warnings.map((warning) => (
            <p key={warning.kind}>{warningText(warning)}</p>
          ))}
        </div>
      )}
      {answer && <p>{t(`answered_${answer}`)}</p>}
      <ul id="reasons">
        {sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      {onArrival && onArrival.verdict !== judgement?.verdict && (
        <p class="quiet">{t("onArrival", judgementText(onArrival))}</p>
      )}
      <Outcome of={action} />
      <div class="buttons">
        {button("spam", t("spam"), () => ask("answer", ids, "spam", true))}
        {button("ham", t(warns ? "reallyThem" : "notSpam"), () => ask("answer", ids, "ham", true))}
        {sender && ruled !== "block" && button("block", t("block"), () => ask("ruleOnSenders", ids, "block"))}
        {!isSuspect &&
          ruled !== "allow" &&
          button("allow", t("alwaysAllow"), () => ask("ruleOnSenders", ids, "allow"))}
      </div>
      {newsletter && <Unsubscribe newsletter={newsletter} />}
      {judgement && <Details clues={clues} isSuspect={isSuspect} />}
    </main>
  );
}
