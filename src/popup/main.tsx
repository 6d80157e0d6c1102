import { render, type VNode } from "preact";
import browser from "webextension-polyfill";
import type { ClueGroup } from "../classifier/clue-groups.ts";
import type { Label } from "../classifier/method.ts";
import { t } from "../i18n.ts";
import type { MessageReport } from "../message-protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { useAction } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import { chanceText, judgementText } from "../ui/verdict-text.ts";
import { warningText } from "../ui/warning-text.ts";
import "./popup.css";

const MAX_REASONS = 3;
/** In log-odds. Less than this hardly moves a score. */
const MIN_WEIGHT = 0.1;

async function loadDisplayed(): Promise<{ ids: number[]; report: MessageReport }> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  const list = await browser.messageDisplay.getDisplayedMessages(tab?.id);
  const id = list.messages[0]?.id;
  if (id === undefined) throw new Error(t("errorMessageGone"));
  return { ids: [id], report: await ask("describeMessage", id) };
}

function Popup(): VNode {
  const { value, error } = useRequest(loadDisplayed);
  const action = useAction();
  if (!value) return <p role="status">{error ?? t("working")}</p>;
  const { ids, report } = value;
  const { judgement, onArrival, answer, clues, sender, warnings } = report;
  const warns = warnings.length > 0;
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
    <main>
      <h1 class={judgement?.verdict}>{t(judgement ? `verdict_${judgement.verdict}` : "noVerdict")}</h1>
      {judgement?.ruling && <p>{t(`ruling_${judgement.ruling.reason}`, judgement.ruling.pattern)}</p>}
      {warns && (
        <div class="warning" role="alert">
          <strong>{t("warningTitle")}</strong>
          {warnings.map((warning) => (
            <p key={warning.kind}>{warningText(warning)}</p>
          ))}
        </div>
      )}
      {judgement && !warns && <p class="quiet">{t("chanceOfSpam", chanceText(judgement.score))}</p>}
      {onArrival && onArrival.verdict !== judgement?.verdict && (
        <p class="quiet">{t("onArrival", judgementText(onArrival))}</p>
      )}
      {answer && <p>{t(`answered_${answer}`)}</p>}
      {judgement &&
        (warns ? (["spam"] as const) : (["spam", "ham"] as const)).map((side) => (
          <Reasons key={side} side={side} clues={clues} />
        ))}
      <Outcome of={action} />
      <div class="buttons">
        {button("spam", t("spam"), () => ask("answer", ids, "spam"))}
        {button("ham", t(warns ? "reallyThem" : "notSpam"), () => ask("answer", ids, "ham"))}
        {sender && button("block", t("block"), () => ask("ruleOnSenders", ids, "block"))}
        {sender && !warns && button("allow", t("alwaysAllow"), () => ask("ruleOnSenders", ids, "allow"))}
      </div>
    </main>
  );
}

function Reasons({ side, clues }: { side: Label; clues: ClueGroup[] }): VNode | null {
  const reasons = clues
    .filter(({ weight }) => (side === "spam" ? weight : -weight) > MIN_WEIGHT)
    .slice(0, MAX_REASONS);
  if (reasons.length === 0) return null;
  return (
    <>
      <h2 class={side}>{t(`towards_${side}`)}</h2>
      <ul>
        {reasons.map(({ topic, examples }) => (
          <li key={topic}>
            {t(`topic_${topic}`)}
            {examples.length > 0 && (
              <bdi class="quiet">: {examples.map((example) => `“${example}”`).join(", ")}</bdi>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

render(<Popup />, document.body);
