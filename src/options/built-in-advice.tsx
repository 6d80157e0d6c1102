import type { VNode } from "preact";
import { t, timeText } from "../i18n.ts";
import type { AccountSummary, Status } from "../protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button } from "../ui/controls.tsx";

/** It cannot be folded away while Thunderbird's own filter is seen at work. */
export function BuiltInAdvice({
  status: { builtIn, isWelcomed },
  accounts,
}: {
  status: Status;
  accounts: AccountSummary[];
}): VNode {
  const advice = (
    <>
      <p class="quiet">{t("builtInWhy")}</p>
      <ol>
        {([1, 2, 3] as const).map((step) => (
          <li key={step}>{t(`builtInStep${step}`)}</li>
        ))}
      </ol>
    </>
  );
  const account = accounts.find(({ id }) => id === builtIn?.accountId);
  return builtIn && account ? (
    <section id="built-in" class="advice">
      <h2>{t("builtInTitle")}</h2>
      <p>{t("builtInSeen", account.name, timeText(builtIn.at))}</p>
      {advice}
      <Button name="switchedOff" onClick={() => ask("dismissBuiltIn")}>
        {t("builtInDone")}
      </Button>
    </section>
  ) : (
    <section id="built-in">
      <details open={!isWelcomed}>
        <summary>{t("builtInTitle")}</summary>
        {advice}
      </details>
    </section>
  );
}
