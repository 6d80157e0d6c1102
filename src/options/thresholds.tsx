import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Thresholds } from "../classifier/verdict.ts";
import { t } from "../i18n.ts";
import { ask } from "../protocol.ts";
import { useRequest } from "../ui/use-request.ts";

export function ThresholdsPage(): JSX.Element | null {
  const { value } = useRequest(() => ask("getThresholds"));
  return value ? <ThresholdsForm saved={value} /> : null;
}

/** Takes a decimal comma and a percent sign, as people type them. */
function parsePercent(typed: string): number {
  return Number(typed.replace(",", ".").replace("%", ""));
}

function ThresholdsForm({ saved }: { saved: Thresholds }): JSX.Element {
  const [typed, setTyped] = useState({ ham: String(saved.ham), spam: String(saved.spam) });
  const [result, setResult] = useState({ text: "", failed: false });
  const save = (event: Event): void => {
    event.preventDefault();
    ask("setThresholds", { ham: parsePercent(typed.ham), spam: parsePercent(typed.spam) }).then(
      () => setResult({ text: t("saved"), failed: false }),
      ({ message }: Error) => setResult({ text: message, failed: true }),
    );
  };
  return (
    <section>
      <h2>{t("thresholdsTitle")}</h2>
      <p class="quiet">{t("thresholdsHelp")}</p>
      <form class="row" onSubmit={save}>
        {(["ham", "spam"] as const).map((side) => (
          <label key={side} class="row">
            {t(`${side}Threshold`)}
            <input
              id={`${side}-threshold`}
              class="percent"
              inputMode="decimal"
              value={typed[side]}
              onInput={({ currentTarget }) => setTyped({ ...typed, [side]: currentTarget.value })}
            />
          </label>
        ))}
        <button type="submit" class="primary">
          {t("save")}
        </button>
      </form>
      <p id="threshold-result" role="status" class={result.failed ? "error" : ""}>
        {result.text}
      </p>
    </section>
  );
}
