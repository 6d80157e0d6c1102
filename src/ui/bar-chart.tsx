import { sumBy } from "es-toolkit";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { numberText } from "../i18n.ts";

export interface Bar {
  /** Read out, and shown on hover. */
  title: string;
  /** Shown under the bar, if not empty. */
  tick: string;
  /** Stacked from the bottom. `kind` is a CSS class that gives the colour. */
  parts: { kind: string; size: number }[];
}

export const CHART_WIDTH = 720;
export const CHART_HEIGHT = 160;
const TICK_ROOM = 20;

interface BarChartProps {
  title: string;
  bars: Bar[];
  /** Marks the size of the tallest bar. */
  showsScale?: boolean;
  children?: ComponentChildren;
}

export function BarChart({ title, bars, showsScale, children }: BarChartProps): VNode {
  const tallest = Math.max(1, ...bars.map(({ parts }) => sumBy(parts, ({ size }) => size)));
  // Dragging a threshold changes only `children`, and Preact skips the nodes that it has already seen.
  const drawn = useMemo(
    () => bars.map((bar, index) => drawBar(bar, index, CHART_WIDTH / bars.length, tallest)),
    [bars],
  );
  return (
    <svg
      class="bars"
      viewBox={`0 0 ${CHART_WIDTH} ${CHART_HEIGHT + TICK_ROOM}`}
      role="img"
      aria-label={title}
    >
      {children}
      {showsScale && (
        <>
          <line x1="30" x2={CHART_WIDTH} y1="10" y2="10" stroke-dasharray="2 4" />
          <text x="14" y="14">
            {numberText(tallest)}
          </text>
        </>
      )}
      {drawn}
      <line x1="0" x2={CHART_WIDTH} y1={CHART_HEIGHT} y2={CHART_HEIGHT} />
    </svg>
  );
}

function drawBar({ title, tick, parts }: Bar, index: number, width: number, tallest: number): VNode {
  let top = CHART_HEIGHT;
  return (
    <g key={title}>
      <title>{title}</title>
      {parts
        .filter(({ size }) => size > 0)
        .map(({ kind, size }) => {
          // A single error must stay visible beside thousands of good messages.
          const height = Math.max(2, (size / tallest) * (CHART_HEIGHT - 10));
          top -= height;
          return (
            <rect key={kind} class={kind} x={index * width + 1} y={top} width={width - 2} height={height} />
          );
        })}
      {tick !== "" && (
        <text x={(index + 0.5) * width} y={CHART_HEIGHT + 15}>
          {tick}
        </text>
      )}
    </g>
  );
}

export function Legend({ entries }: { entries: [kind: string, name: string][] }): VNode {
  return (
    <p class="row legend">
      {entries.map(([kind, name]) => (
        <span key={kind}>
          <span class={kind} aria-hidden="true">
            ■
          </span>{" "}
          {name}
        </span>
      ))}
    </p>
  );
}
