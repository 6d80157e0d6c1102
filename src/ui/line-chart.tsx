import type { VNode } from "preact";

export interface Axis {
  title: string;
  scale: "linear" | "log";
  /** Fits the data if left out. Points beyond it, such as 0 on a log scale, are drawn on its edge. */
  range?: readonly [low: number, high: number];
}

export interface Series {
  name: string;
  points: readonly (readonly [x: number, y: number])[];
}

export interface LineChartProps {
  tickText?(value: number): string;
  title: string;
  x: Axis;
  y: Axis;
  series: readonly Series[];
}

interface Scale {
  ticks: number[];
  place(value: number): number;
}

const PLOT = { left: 68, right: 548, top: 44, bottom: 384 };
const HEIGHT = PLOT.bottom + 56;
const LEGEND = { left: PLOT.right + 24, sample: 32, rowHeight: 22, letterWidth: 7.5 };
// Mid-tones show on light and dark alike, and dashes tell the lines apart without colour.
const COLOURS = ["#2b7fd9", "#d9622b", "#1f9d66", "#c454a8", "#a88700", "#169bb0", "#8a6fe0", "#85858f"];
const DASHES = ["none", "8 3", "2 3", "8 3 2 3", "14 4"];

/** Takes the page's colours where there is a page, and is dark on white as a file. */
export function LineChart({ title, x, y, series, tickText = String }: LineChartProps): VNode {
  const points = series.flatMap((line) => line.points);
  const valuesOn = (axis: 0 | 1): number[] => points.map((point) => point[axis]);
  const across = scaleOf(x, valuesOn(0), PLOT.left, PLOT.right);
  const up = scaleOf(y, valuesOn(1), PLOT.bottom, PLOT.top);
  const longestName = Math.max(0, ...series.map(({ name }) => name.length));
  const width = Math.ceil(LEGEND.left + LEGEND.sample + 20 + LEGEND.letterWidth * longestName);
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${HEIGHT}`}
      width={width}
      role="img"
      aria-label={title}
      font-family="sans-serif"
      font-size="13"
      fill="currentColor"
      style={{ color: "var(--text, #18181b)", maxWidth: "100%" }}
    >
      <title>{title}</title>
      <rect width={width} height={HEIGHT} fill="#fff" style={{ fill: "var(--card, #fff)" }} />
      <text x={PLOT.left} y={PLOT.top - 18} font-size="15" font-weight="bold">
        {title}
      </text>
      {across.ticks.map((tick) => (
        <g key={tick} transform={`translate(${across.place(tick)} 0)`}>
          <line y1={PLOT.top} y2={PLOT.bottom} stroke="currentColor" opacity="0.18" />
          <text y={PLOT.bottom + 18} text-anchor="middle">
            {tickText(tick)}
          </text>
        </g>
      ))}
      {up.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${up.place(tick)})`}>
          <line x1={PLOT.left} x2={PLOT.right} stroke="currentColor" opacity="0.18" />
          <text x={PLOT.left - 8} y="4" text-anchor="end">
            {tickText(tick)}
          </text>
        </g>
      ))}
      <text x={(PLOT.left + PLOT.right) / 2} y={HEIGHT - 14} text-anchor="middle">
        {x.title}
      </text>
      <text transform={`translate(18 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)`} text-anchor="middle">
        {y.title}
      </text>
      {series.map(({ name, points }, index) => {
        const row = PLOT.top + 8 + index * LEGEND.rowHeight;
        return (
          <g key={name}>
            <g
              fill="none"
              stroke={COLOURS[index % COLOURS.length]}
              stroke-dasharray={DASHES[index % DASHES.length]}
              stroke-width="2"
              stroke-linejoin="round"
            >
              <polyline points={points.map(([a, b]) => `${across.place(a)},${up.place(b)}`).join(" ")} />
              <line x1={LEGEND.left} x2={LEGEND.left + LEGEND.sample} y1={row} y2={row} />
            </g>
            <text x={LEGEND.left + LEGEND.sample + 8} y={row + 4}>
              {name}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

function scaleOf({ scale, range }: Axis, values: readonly number[], start: number, end: number): Scale {
  const isLog = scale === "log";
  const stretch = isLog ? Math.log10 : (value: number): number => value;
  const [least, most] = extentOf((range ?? values).map(stretch).filter(Number.isFinite));
  const step = isLog ? 1 : roundStep((most - least) / 8);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  const [low, high] = range ? [least, most] : [first * step, last * step];
  const ticks = Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step)
    .filter((tick) => tick > low - step / 1000 && tick < high + step / 1000)
    .map((tick) => Number((isLog ? 10 ** tick : tick).toPrecision(10)));
  return {
    ticks,
    place(value) {
      const share = Math.min(1, Math.max(0, (stretch(value) - low) / (high - low)));
      return Math.round(10 * (start + share * (end - start))) / 10;
    },
  };
}

/** Never empty, so that a scale can divide by it. */
function extentOf(values: readonly number[]): [number, number] {
  const sorted = values.toSorted((a, b) => a - b);
  const [least = 0, most = 0] = [sorted[0], sorted.at(-1)];
  return [least, most > least ? most : least + 1];
}

/** The next 1, 2 or 5 times a power of ten. */
function roundStep(step: number): number {
  const power = 10 ** Math.floor(Math.log10(step));
  return power * ([1, 2, 5].find((factor) => factor * power >= step) ?? 10);
}
