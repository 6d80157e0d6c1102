import type { Style } from "./properties.ts";
import { pixelsOf, SCREEN_WIDTH } from "./values.ts";

/** A box this narrow or low, in pixels, shows no letter. */
const MIN_BOX = 2;
/** Layouts pull an element back by less than this. */
const FAR_BEHIND = -500;
const FAR_AHEAD = 5000;
const SIZES = ["height", "max-height", "width", "max-width"];
const NO_BOX = /^(?:none|table-column|table-column-group)$/;
const VANISHING = Object.entries({
  transform: /scale[xy]?\(\s*0*\.?0+\s*[,)]|translate[xy]?\(\s*-\d{4}/,
  scale: /^0*\.?0+(?:\s|$)/,
  filter: /opacity\(\s*0*\.?0+%?\s*\)/,
  "clip-path": /inset\(\s*(?:[5-9]\d|100)%\s*\)|circle\(\s*0[a-z%]*[\s)]/,
  "content-visibility": /^hidden$/,
});

/** Whether an element's box is gone, shut or out of reach, with all that is in it. */
export function isBoxConcealed({ display, written, fontSize }: Style): boolean {
  if (NO_BOX.test(display)) return true;
  // Most boxes have only a size, which hides nothing.
  if (Object.keys(written).every((property) => SIZES.includes(property))) return false;
  const lengths = (...properties: string[]): number[] =>
    properties.flatMap((name) =>
      written[name] ? (pixelsOf(written[name], fontSize, SCREEN_WIDTH) ?? []) : [],
    );
  const isLifted = written.position === "absolute" || written.position === "fixed";
  // Sizes do not bind an inline element, and a table grows to hold its content.
  const hasSize = isLifted || /left|right/.test(written.float ?? "") || !/^(?:inline$|table)/.test(display);
  const isClipping = /hidden|clip|auto|scroll/.test(
    `${written.overflow} ${written["overflow-x"]} ${written["overflow-y"]}`,
  );
  const offsets = isLifted || written.position === "relative" ? lengths("left", "top") : [];
  const reverseOffsets = isLifted || written.position === "relative" ? lengths("right", "bottom") : [];
  return (
    (hasSize && isClipping && lengths(...SIZES).some((size) => size < MIN_BOX)) ||
    [...offsets, ...lengths("margin-left", "text-indent")].some((offset) => offset < FAR_BEHIND) ||
    [...offsets, ...reverseOffsets, ...lengths("margin-top")].some(
      (offset) => Math.abs(offset) > FAR_AHEAD,
    ) ||
    (isLifted && /^rect\((?:[\s,]*[01](?:px)?){4}\s*\)$/.test(written.clip ?? "")) ||
    VANISHING.some(([property, pattern]) => pattern.test(written[property] ?? ""))
  );
}
