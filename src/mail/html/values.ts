import { calc } from "@csstools/css-calc";
import { colord, extend, type RgbaColor } from "colord";
import colorNames from "colord/plugins/names";
import { remembering } from "../remembering.ts";

extend([colorNames]);

export const USUAL_FONT_SIZE = 16;
/** A message pane is wider than the phones for which newsletters rearrange themselves. */
export const SCREEN_WIDTH = 900;

export const MATH = /(?:calc|min|max|clamp)\(/;
const DIMENSION = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)([a-z%]*)$/;
const DIMENSIONS = /(?<![\w.])\d*\.?\d+[a-z%]+/g;
// Mail is laid out in quirks mode, where a bare number is in pixels.
const PIXELS = new Map(
  Object.entries({
    "": 1,
    px: 1,
    pt: 4 / 3,
    pc: 16,
    in: 96,
    cm: 37.8,
    mm: 3.78,
    q: 0.945,
    rem: USUAL_FONT_SIZE,
  }),
);
const EMS = new Map(Object.entries({ em: 1, ex: 0.5, ch: 0.5, lh: 1.2 }));

/** A length in pixels, or undefined if it is none. `whole` is what a percentage is of. */
export function pixelsOf(value: string, fontSize: number, whole: number): number | undefined {
  const plain = MATH.test(value)
    ? solved(value.replace(DIMENSIONS, (length) => `${pixelsOf(length, fontSize, whole)}px`))
    : value;
  const [, amount, unit = ""] = DIMENSION.exec(plain) ?? [];
  if (amount === undefined) return undefined;
  if (unit === "%") return (Number(amount) * whole) / 100;
  if (/^v(?:w|h|min|max)$/.test(unit)) return (Number(amount) * SCREEN_WIDTH) / 100;
  const pixels = Number(amount) * (PIXELS.get(unit) ?? fontSize * (EMS.get(unit) ?? Number.NaN));
  return Number.isNaN(pixels) ? undefined : pixels;
}

const solved = remembering((expression): string => {
  try {
    return calc(expression);
  } catch {
    // Unbalanced brackets.
    return expression;
  }
});

export const colorOf = remembering((value): RgbaColor | undefined => {
  // Attributes, and styles in quirks mode, may leave out the "#".
  const color = colord(/^[\da-f]{6}$/.test(value) ? `#${value}` : value.slice(0, 50));
  return color.isValid() ? color.rgba : undefined;
});

/** The parts of a shorthand: words, and functions with their arguments. */
export function termsOf(value: string): string[] {
  return value.match(/(?:[^\s(/]|\((?:[^()]|\([^()]*\))*\))+/g) ?? [];
}
