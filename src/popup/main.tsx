import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import browser from "webextension-polyfill";
import type { Label } from "../classifier/method.ts";
import { percentOf } from "../classifier/verdict.ts";
import { t } from "../i18n.ts";
import { ask, type MessageReport } from "../protocol.ts";
import { useRequest } from "../ui/use-request.ts";
import "./popup.css";

async function loadDisplayed(): Promise<{ id: number; report: MessageReport }> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  const list = (await browser.messageDisplay.getDisplayedMessages(
    tab?.id,
  )) as unknown as messenger.messages.MessageList;
  const id = list.messages[0]?.id;
  if (id === undefined) throw new Error(t("errorMessageGone"));
  return { id, report: await ask("describeMessage", id) };
}

function Popup(): JSX.Element {
  const { value, error } = useRequest(loadDisplayed);
  const [failure, setFailure] = useState<string>();
  if (!value) return <p role="alert">{error}</p>;
  const { judgement, answer } = value.report;
  const give = (label: Label): void => {
    ask("answer", [value.id], label).then(
      () => window.close(),
      ({ message }: Error) => setFailure(message),
    );
  };
  return (
    <main>
      <h1 class={judgement?.verdict}>{t(judgement ? `verdict_${judgement.verdict}` : "noVerdict")}</h1>
      {judgement && <p class="quiet">{t("chanceOfSpam", Number(percentOf(judgement.score).toFixed(1)))}</p>}
      {answer && <p>{t(`answered_${answer}`)}</p>}
      {failure && (
        <p role="alert" class="error">
          {failure}
        </p>
      )}
      <div class="row">
        <button type="button" id="spam" onClick={() => give("spam")}>
          {t("spam")}
        </button>
        <button type="button" id="ham" onClick={() => give("ham")}>
          {t("notSpam")}
        </button>
      </div>
    </main>
  );
}

render(<Popup />, document.body);
