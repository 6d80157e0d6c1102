import { clamp, countBy, range } from "es-toolkit";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Scored } from "../classifier/threshold-advice.ts";
import { percentOf, type Thresholds } from "../classifier/verdict.ts";
import { numberText, percentText, t } from "../i18n.ts";
import { BarChart, CHART_HEIGHT, CHART_WIDTH, Legend } from "../ui/bar-chart.tsx";

/** The axis is in log-odds, which spreads out the scores next to 0% and 100%, where the choice matters. */
const EDGE = 12.25;
const BIN = 0.5;
const TICKS = [0.01, 1, 50, 99, 99.99];
const SIDES = ["ham", "spam"] as const;

const logOddsOf = (percent: number): number => Math.log(percent / (100 - percent));
const binOf = (score: number): number => Math.round(clamp(score, -12, 12) / BIN);
/** From 0 at the axis's left end to 1 at its right. */
const shareOf = (percent: number): number => (clamp(logOddsOf(percent), -EDGE, EDGE) + EDGE) / (2 * EDGE);

/** Takes a decimal comma and a percent sign, as people type them. */
function parsePercent(typed: string): number {
  return Number(typed.replace(",", ".").replace("%", ""));
}

function asTyped({ ham, spam }: Thresholds): Record<keyof Thresholds, string> {
  const format = { maximumSignificantDigits: 15, numberingSystem: "latn" };
  return { ham: numberText(ham, format), spam: numberText(spam, format) };
}

/** Two telling digits, counted from the nearer end. */
function roundPercent(percent: number): number {
  return percent <= 50
    ? Number(percent.toPrecision(2))
    : Number((100 - Number((100 - percent).toPrecision(2))).toFixed(8));
}

interface Props {
  history: readonly Scored[];
  thresholds: Thresholds;
  /** While a handle moves. */
  onTry(thresholds: Thresholds): void;
  /** When it is let go. */
  onChoose(thresholds: Thresholds): void;
  /** These may make no sense. */
  onType(thresholds: Thresholds): void;
}

/** The two thresholds, as handles under a histogram of the user's mail and as numbers. */
export function ThresholdHandles({ history, thresholds, onTry, onChoose, onType }: Props): VNode {
  const [typed, setTyped] = useState(asTyped(thresholds));
  useLayoutEffect(() => setTyped(asTyped(thresholds)), [thresholds]);
  const dragged = (side: keyof Thresholds, { valueAsNumber }: HTMLInputElement): Thresholds => {
    const percent = roundPercent(percentOf(valueAsNumber));
    const allowed =
      side === "ham" ? Math.min(percent, thresholds.spam) : Math.max(percent, thresholds.ham, 50);
    return { ...thresholds, [side]: allowed };
  };
  const [left, right] = [shareOf(thresholds.ham), shareOf(thresholds.spam)];
  return (
    <>
      <p class="quiet">{t("thresholdsHelp")}</p>
      <Histogram history={history} left={left * CHART_WIDTH} right={right * CHART_WIDTH} />
      <div class="handles">
        <div class="track" style={{ "--left": `${100 * left}%`, "--right": `${100 * right}%` }} />
        {SIDES.map((side) => (
          <input
            key={side}
            type="range"
            class={side}
            min={-EDGE}
            max={EDGE}
            step={0.25}
            value={logOddsOf(thresholds[side])}
            aria-label={t(`${side}Threshold`)}
            aria-valuetext={percentText(thresholds[side])}
            onInput={({ currentTarget }) => onTry(dragged(side, currentTarget))}
            onChange={({ currentTarget }) => onChoose(dragged(side, currentTarget))}
          />
        ))}
      </div>
      <Legend
        entries={[
          ["ham", t("learnedGood")],
          ["spam", t("spam")],
        ]}
      />
      <p class="row fields">
        {SIDES.map((side) => (
          <label key={side} class="row">
            {t(`${side}Threshold`)}
            <input
              id={`${side}-threshold`}
              class="percent"
              inputMode="decimal"
              value={typed[side]}
              onInput={({ currentTarget }) => setTyped({ ...typed, [side]: currentTarget.value })}
              onChange={({ currentTarget }) => {
                const both = { ...typed, [side]: currentTarget.value };
                onType({ ham: parsePercent(both.ham), spam: parsePercent(both.spam) });
              }}
            />
          </label>
        ))}
      </p>
    </>
  );
}

function Histogram({
  history,
  left,
  right,
}: {
  history: readonly Scored[];
  left: number;
  right: number;
}): VNode {
  const bars = useMemo(() => {
    const bins = Map.groupBy(history, ({ score }) => binOf(score));
    const ticks = new Map(TICKS.map((percent) => [binOf(logOddsOf(percent)), percentText(percent)]));
    const [hamName, spamName] = [t("learnedGood"), t("spam")];
    return range(binOf(-EDGE), binOf(EDGE) + 1).map((bin) => {
      const { ham = 0, spam = 0 } = countBy(bins.get(bin) ?? [], ({ label }) => label);
      return {
        title: `${percentText(roundPercent(percentOf(bin * BIN)))}\n${hamName}: ${numberText(ham)}\n${spamName}: ${numberText(spam)}`,
        tick: ticks.get(bin) ?? "",
        // The two ends hold most of the mail, and would flatten the rest on a linear scale.
        parts: [
          { kind: "ham", size: Math.log1p(ham) },
          { kind: "spam", size: Math.log1p(spam) },
        ],
      };
    });
  }, [history]);
  return (
    <BarChart title={t("histogramTitle")} bars={bars}>
      <rect class="zone ham" width={left} height={CHART_HEIGHT} />
      <rect class="zone unsure" x={left} width={right - left} height={CHART_HEIGHT} />
      <rect class="zone spam" x={right} width={CHART_WIDTH - right} height={CHART_HEIGHT} />
    </BarChart>
  );
}
