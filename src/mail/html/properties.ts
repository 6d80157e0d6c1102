// The CSS properties that bear on whether text is seen. As in a browser, a value that makes no sense changes nothing.

import type { RgbaColor } from "colord";
import { colorOf, pixelsOf, SCREEN_WIDTH, termsOf, USUAL_FONT_SIZE } from "./values.ts";

/** What an element passes on to its children. */
export interface Inherited {
  fontSize: number;
  /** Undefined for a colour that cannot be worked out. */
  color: RgbaColor | undefined;
  visibility: string;
  direction: string;
  hasShadow: boolean;
}

export interface Style extends Inherited {
  display: string;
  opacity: number;
  /** Undefined for a colour that cannot be worked out. */
  backgroundColor: RgbaColor | undefined;
  hasBackgroundImage: boolean;
  /** The latest value of each property that is judged as written. */
  written: Record<string, string>;
}

type Setter = (value: string, parent: Inherited) => Partial<Style> | undefined;

export const TRANSPARENT: RgbaColor = { r: 0, g: 0, b: 0, a: 0 };
const BLACK: RgbaColor = { r: 0, g: 0, b: 0, a: 1 };
export const PAGE_STYLE: Inherited = {
  fontSize: USUAL_FONT_SIZE,
  color: BLACK,
  visibility: "visible",
  direction: "ltr",
  hasShadow: false,
};

const INHERITS = /^(?:inherit|unset|revert|currentcolor)$/;
const RESETS = /^(?:initial|unset|revert|inherit|none)$/;
const DISPLAY =
  /^(?:none|contents|initial|unset|revert|inherit|list-item|flow-root|(?:inline-)?(?:block|flex|grid|table)|inline|table-(?:row|cell|caption|column|(?:row|column|header|footer)-group))$/;
const NAMED_SIZE = /^(?:(?:x{1,3}-)?(?:small|large)|medium|initial)$/;
const IMAGE = /(?:url|gradient|image-set)\(/;
const WRITTEN =
  `background-clip -webkit-background-clip bottom clip clip-path content-visibility filter height left margin-left
  margin-top max-height max-width overflow overflow-x overflow-y position right scale text-indent top transform
  unicode-bidi width float`.split(/\s+/);

const setFontSize: Setter = (value, { fontSize }) => {
  if (INHERITS.test(value) || value === "smaller" || value === "larger") return { fontSize };
  const size = NAMED_SIZE.test(value) ? USUAL_FONT_SIZE : pixelsOf(value, fontSize, fontSize);
  // A sum below zero counts as zero, but a number below zero is refused.
  return size === undefined || value.startsWith("-") ? undefined : { fontSize: size };
};

const setColor: Setter = (value, parent) => {
  if (INHERITS.test(value)) return { color: parent.color };
  const color = value === "initial" ? BLACK : colorOf(value);
  return color || isUnknownColor(value) ? { color } : undefined;
};

const setBackgroundColor: Setter = (value) => {
  const backgroundColor = RESETS.test(value) ? TRANSPARENT : colorOf(value);
  return backgroundColor || isUnknownColor(value) ? { backgroundColor } : undefined;
};

const SETTERS = new Map<string, Setter>(
  Object.entries({
    color: setColor,
    "-webkit-text-fill-color": setColor,
    "font-size": setFontSize,
    "background-color": setBackgroundColor,
    "background-image": (value) => ({ hasBackgroundImage: IMAGE.test(value) }),
    "text-shadow": (value) => ({ hasShadow: !RESETS.test(value) }),
    display: (display) => (DISPLAY.test(display) ? { display } : undefined),
    visibility: (visibility) =>
      /^(?:visible|hidden|collapse)$/.test(visibility) ? { visibility } : undefined,
    direction: (direction) => (direction === "ltr" || direction === "rtl" ? { direction } : undefined),
    opacity(value) {
      const opacity = pixelsOf(value, SCREEN_WIDTH, 1);
      return opacity === undefined ? undefined : { opacity: Math.min(1, opacity) };
    },
    font(value, parent) {
      // The size follows the style and the weight, and a family must follow it.
      const size = termsOf(value)
        .slice(0, -1)
        .find((term) => !/^[1-9]00$/.test(term) && setFontSize(term, parent));
      return setFontSize(size ?? (INHERITS.test(value) ? value : ""), parent);
    },
    background: (value, parent) => ({
      backgroundColor: TRANSPARENT,
      ...termsOf(value)
        .map((term) => (IMAGE.test(term) || term === "none" ? undefined : setBackgroundColor(term, parent)))
        .findLast(Boolean),
      hasBackgroundImage: IMAGE.test(value),
    }),
  } satisfies Record<string, Setter>),
);

/** Newer notations, and the system's own colours. */
function isUnknownColor(value: string): boolean {
  return /^(?:(?:ok)?l(?:ab|ch)|hwb|color|color-mix|light-dark)\(|^(?:[a-z]+text|highlight|buttonface)$/.test(
    value,
  );
}

/** Besides custom ones. */
export const PROPERTIES: readonly string[] = [...SETTERS.keys(), ...WRITTEN];

export function setProperty(style: Style, property: string, value: string, parent: Inherited): void {
  const setter = SETTERS.get(property);
  if (setter) Object.assign(style, setter(value, parent));
  else style.written[property] = value;
}
