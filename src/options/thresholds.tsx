import { clamp, countBy, range } from "es-toolkit";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { preview, recommendThresholds, type Scored, sortChances } from "../classifier/threshold-advice.ts";
import { findThresholdFault, percentOf, type Thresholds } from "../classifier/verdict.ts";
import { t } from "../i18n.ts";
import { ask } from "../ui/ask.ts";
import { BarChart, CHART_HEIGHT, CHART_WIDTH, Legend } from "../ui/bar-chart.tsx";
import { Button, Outcome } from "../ui/controls.tsx";
import { useAction } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import { Failure } from "./parts.tsx";

/** The axis is in log-odds, which spreads out the scores next to 0% and 100%, where the choice matters. */
const EDGE = 12.25;
const BIN = 0.5;
const TICKS = [0.01, 1, 50, 99, 99.99];
const SIDES = ["ham", "spam"] as const;

const logOddsOf = (percent: number): number => Math.log(percent / (100 - percent));
const binOf = (score: number): number => Math.round(clamp(score, -12, 12) / BIN);

/** Takes a decimal comma and a percent sign, as people type them. */
function parsePercent(typed: string): number {
  return Number(typed.replace(",", ".").replace("%", ""));
}

function asTyped({ ham, spam }: Thresholds): Record<keyof Thresholds, string> {
  return { ham: String(ham), spam: String(spam) };
}

/** Two telling digits, counted from the nearer end. */
function roundPercent(percent: number): number {
  return percent <= 50
    ? Number(percent.toPrecision(2))
    : Number((100 - Number((100 - percent).toPrecision(2))).toFixed(8));
}

export function ThresholdsPage(): VNode {
  const request = useRequest(() => Promise.all([ask("getSettings"), ask("getScores")]));
  if (!request.value) return <Failure of={request} />;
  const [{ thresholds }, scores] = request.value;
  return <Editor saved={thresholds} {...scores} />;
}

function Editor({
  saved,
  history,
  usual,
}: {
  saved: Thresholds;
  history: readonly Scored[];
  usual: Thresholds;
}): VNode {
  const [typed, setTyped] = useState(asTyped(saved));
  const action = useAction();
  const chances = useMemo(() => sortChances(history), [history]);
  const recommended = useMemo(() => recommendThresholds(history, usual), [history]);
  const wanted = { ham: parsePercent(typed.ham), spam: parsePercent(typed.spam) };
  const shown = findThresholdFault(wanted) ? saved : wanted;
  const { hamLost, spamMissed, unsure } = preview(chances, shown);
  const save = (thresholds: Thresholds): Promise<void> =>
    action.run(() => ask("changeSettings", { thresholds }).then(() => t("saved")));
  const adopt = (thresholds: Thresholds): Promise<void> => {
    setTyped(asTyped(thresholds));
    return save(thresholds);
  };
  const drag = (side: keyof Thresholds, score: number): void => {
    const percent = roundPercent(percentOf(score));
    const allowed = side === "ham" ? Math.min(percent, shown.spam) : Math.max(percent, shown.ham, 50);
    setTyped(asTyped({ ...shown, [side]: allowed }));
  };
  return (
    <section>
      <p class="quiet">{t("thresholdsHelp")}</p>
      <Histogram history={history} thresholds={shown} />
      <div class="handles">
        {SIDES.map((side) => (
          <input
            key={side}
            type="range"
            class={side}
            min={-EDGE}
            max={EDGE}
            step={0.25}
            value={logOddsOf(shown[side])}
            aria-label={t(`${side}Threshold`)}
            aria-valuetext={`${shown[side]}%`}
            onInput={({ currentTarget }) => drag(side, currentTarget.valueAsNumber)}
          />
        ))}
      </div>
      <Legend
        entries={[
          ["ham", t("learnedGood")],
          ["spam", t("spam")],
        ]}
      />
      <p id="preview" role="status">
        {history.length > 0
          ? t("previewSentence", history.length, hamLost, spamMissed, unsure)
          : t("noHistory")}
      </p>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          void save(wanted);
        }}
      >
        {SIDES.map((side) => (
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
      <p class="row">
        <Button name="recommended" onClick={() => adopt(recommended)}>
          {t("recommended", recommended.ham, recommended.spam)}
        </Button>
        <Button name="reset" onClick={() => adopt(usual)}>
          {t("reset")}
        </Button>
      </p>
      <Outcome of={action} />
    </section>
  );
}

function Histogram({ history, thresholds }: { history: readonly Scored[]; thresholds: Thresholds }): VNode {
  const bars = useMemo(() => {
    const bins = Map.groupBy(history, ({ score }) => binOf(score));
    const ticks = new Map(
      TICKS.map((percent) => [binOf(logOddsOf(percent)), `${percent.toLocaleString()}%`]),
    );
    const [hamName, spamName] = [t("learnedGood"), t("spam")];
    return range(binOf(-EDGE), binOf(EDGE) + 1).map((bin) => {
      const { ham = 0, spam = 0 } = countBy(bins.get(bin) ?? [], ({ label }) => label);
      return {
        title: `${roundPercent(percentOf(bin * BIN))}%\n${hamName}: ${ham}\n${spamName}: ${spam}`,
        tick: ticks.get(bin) ?? "",
        // The two ends hold most of the mail, and would flatten the rest on a linear scale.
        parts: [
          { kind: "ham", size: Math.log1p(ham) },
          { kind: "spam", size: Math.log1p(spam) },
        ],
      };
    });
  }, [history]);
  const [left = 0, right = 0] = SIDES.map(
    (side) => ((clamp(logOddsOf(thresholds[side]), -EDGE, EDGE) + EDGE) / (2 * EDGE)) * CHART_WIDTH,
  );
  return (
    <BarChart title={t("histogramTitle")} bars={bars}>
      <rect class="zone ham" width={left} height={CHART_HEIGHT} />
      <rect class="zone unsure" x={left} width={right - left} height={CHART_HEIGHT} />
      <rect class="zone spam" x={right} width={CHART_WIDTH - right} height={CHART_HEIGHT} />
    </BarChart>
  );
}
