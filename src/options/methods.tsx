import { proxy, wrap } from "comlink";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MethodResult } from "../classifier/comparison.ts";
import { numberText, t } from "../i18n.ts";
import type { Progress } from "../protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { LineChart } from "../ui/line-chart.tsx";
import { useAction } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import type { Compare } from "./comparison-worker.ts";
import { Failure, ProgressBar, UNCOUNTED } from "./parts.tsx";
import { NumberCells, Table } from "./table.tsx";

export function MethodsPage(): VNode {
  const request = useRequest(() => Promise.all([ask("getSettings"), ask("getComparison")]));
  const [progress, setProgress] = useState<Progress>(UNCOUNTED);
  const cancel = useRef<() => void>(undefined);
  const action = useAction(request.reload);
  useEffect(() => () => cancel.current?.(), []);

  const compare = async (): Promise<void> => {
    const worker = new Worker("comparison-worker.js");
    const results = await new Promise<MethodResult[] | undefined>((resolve, reject) => {
      cancel.current = () => resolve(undefined);
      worker.onerror = ({ message }) => reject(new Error(message));
      wrap<Compare>(worker)(proxy(setProgress)).then(resolve, reject);
    }).finally(() => {
      worker.terminate();
      cancel.current = undefined;
      setProgress(UNCOUNTED);
    });
    if (results?.some(({ summary }) => summary.ham === 0 || summary.spam === 0))
      throw new Error(t("compareNeedsBoth"));
    if (results) await ask("saveComparison", results);
  };

  if (!request.value) return <Failure of={request} />;
  const [{ method: chosen }, results] = request.value;
  const choice = (method: string): VNode =>
    method === chosen ? (
      <strong>{t("inUse")}</strong>
    ) : (
      <Button
        name={`use ${method}`}
        about={method}
        disabled={action.isBusy}
        onClick={() => action.run(() => ask("switchMethod", method))}
      >
        {t("useMethod")}
      </Button>
    );
  const axis = { scale: "log", range: [0.01, 100] } as const;
  return (
    <section>
      <p class="quiet">{t("methodsHelp")}</p>
      <Button name="compare" primary disabled={action.isBusy} onClick={() => action.run(compare)}>
        {t("compare")}
      </Button>
      {action.isBusy && <ProgressBar progress={progress} onCancel={cancel.current} />}
      <Outcome of={action} />
      {results.length === 0 && chosen !== "default" && <p class="row">default {choice("default")}</p>}
      {results.length > 0 && (
        <>
          <Table
            id="methods"
            titles={[t("method"), t("rankingError"), t("hamLost"), t("spamMissed"), t("unsureCount"), ""]}
            numbersFrom={1}
          >
            {results.map(({ method, summary, junksTooMuch }) => (
              <tr key={method}>
                <th scope="row">
                  {method}{" "}
                  {junksTooMuch && method !== "default" && <span class="unsure">({t("onlyTags")})</span>}
                </th>
                <NumberCells
                  values={[
                    numberText(summary.rankingErrorPercent, { minimumFractionDigits: 3 }),
                    summary.hamLost,
                    summary.spamMissed,
                    summary.unsure,
                  ]}
                />
                <td class="actions">{choice(method)}</td>
              </tr>
            ))}
          </Table>
          <LineChart
            title={t("rocTitle")}
            tickText={numberText}
            x={{ ...axis, title: t("rocX") }}
            y={{ ...axis, title: t("rocY") }}
            series={results.map(({ method, roc }) => ({ name: method, points: roc }))}
          />
        </>
      )}
    </section>
  );
}
