import type { ComponentChildren, VNode } from "preact";

export interface Bar {
  /** Read out, and shown on hover. */
  title: string;
  /** Shown under the bar, if not empty. */
  tick: string;
  /** Stacked from the bottom. `kind` is a CSS class that gives the colour. */
  parts: { kind: string; size: number }[];
}

export const CHART_WIDTH = 720;
const HEIGHT = 160;
const TICK_ROOM = 20;

interface BarChartProps {
  title: string;
  bars: Bar[];
  /** Marks the size of the tallest bar. */
  showsScale?: boolean;
  children?: ComponentChildren;
}

export function BarChart({ title, bars, showsScale, children }: BarChartProps): VNode {
  const width = CHART_WIDTH / bars.length;
  const tallest = Math.max(1, ...bars.map(({ parts }) => parts.reduce((sum, { size }) => sum + size, 0)));
  return (
    <svg class="bars" viewBox={`0 0 ${CHART_WIDTH} ${HEIGHT + TICK_ROOM}`} role="img" aria-label={title}>
      {children}
      {showsScale && (
        <>
          <line x1="30" x2={CHART_WIDTH} y1="10" y2="10" stroke-dasharray="2 4" />
          <text x="14" y="14">
            {tallest.toLocaleString()}
          </text>
        </>
      )}
      {bars.map(({ title: barTitle, tick, parts }, index) => {
        let top = HEIGHT;
        return (
          <g key={barTitle}>
            <title>{barTitle}</title>
            {parts.map(({ kind, size }) => {
              // A single error must stay visible beside thousands of good messages.
              const height = size > 0 ? Math.max(2, (size / tallest) * (HEIGHT - 10)) : 0;
              top -= height;
              return (
                <rect
                  key={kind}
                  class={kind}
                  x={index * width + 1}
                  y={top}
                  width={width - 2}
                  height={height}
                />
              );
            })}
            <text x={(index + 0.5) * width} y={HEIGHT + 15}>
              {tick}
            </text>
          </g>
        );
      })}
      <line x1="0" x2={CHART_WIDTH} y1={HEIGHT} y2={HEIGHT} />
    </svg>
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
