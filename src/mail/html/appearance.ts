import type { RgbaColor } from "colord";
import { MAX_STYLE_VALUE_LENGTH } from "../limits.ts";
import { isBoxConcealed } from "./concealment.ts";
import type { Declaration } from "./declarations.ts";
import { type Inherited, PAGE_STYLE, type Style, setProperty, TRANSPARENT } from "./properties.ts";

/** Whether and how an element's text is seen. Its children start from it. */
export interface Appearance {
  /** For any reason. */
  hidden: boolean;
  /** No child can undo this. */
  removed: boolean;
  /** Its letters are drawn from right to left, whatever their script. */
  reversed: boolean;
  inherited: Inherited;
  opacity: number;
  /** Undefined where a picture or an unknown colour lies behind the text. */
  backdrop: RgbaColor | undefined;
  /** Custom properties, with the parent's as its prototype. */
  variables: Record<string, string>;
}

/** The summed difference of red, green and blue below which text melts into its background. */
const MIN_CONTRAST = 40;
const MIN_OPACITY = 0.1;
const MIN_FONT_SIZE = 3;
const VARIABLE = /var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)/g;

export const PAGE_APPEARANCE: Appearance = {
  hidden: false,
  removed: false,
  reversed: false,
  inherited: PAGE_STYLE,
  opacity: 1,
  backdrop: { r: 255, g: 255, b: 255, a: 1 },
  variables: Object.create(null),
};

/** `declarations` come weakest first. `display` is the element's own, unless they say otherwise. */
export function styled(
  parent: Appearance,
  display: string,
  declarations: readonly Declaration[],
): Appearance {
  const variables = variablesOf(parent, declarations);
  const style: Style = {
    ...parent.inherited,
    display,
    opacity: 1,
    backgroundColor: TRANSPARENT,
    hasBackgroundImage: false,
    written: {},
  };
  for (const [property, value] of declarations)
    setProperty(style, property, substitute(value, variables), parent.inherited);

  const opacity = parent.opacity * style.opacity;
  const removed = opacity < MIN_OPACITY || isBoxConcealed(style);
  const backdrop = backdropOf(style, parent);
  // A shadow, or a background cut to the letters, draws them whatever their own colour.
  const isCutOut = (style.written["background-clip"] ?? style.written["-webkit-background-clip"]) === "text";
  const { fontSize, visibility, direction, hasShadow } = style;
  const inherited = { fontSize, color: isCutOut ? undefined : style.color, visibility, direction, hasShadow };
  const isFaint = !hasShadow && meltsInto(inherited.color, backdrop);
  const overrides = style.written["unicode-bidi"]?.endsWith("override");
  return {
    hidden: removed || isFaint || visibility !== "visible" || fontSize < MIN_FONT_SIZE,
    removed,
    reversed: overrides ? direction === "rtl" : parent.reversed && style.display === "inline",
    inherited,
    opacity,
    backdrop,
    variables,
  };
}

function variablesOf(parent: Appearance, declarations: readonly Declaration[]): Appearance["variables"] {
  let { variables } = parent;
  for (const [property, value] of declarations) {
    if (!property.startsWith("--")) continue;
    if (variables === parent.variables) variables = Object.create(variables);
    variables[property] = substitute(value, variables);
  }
  return variables;
}

function substitute(value: string, variables: Appearance["variables"]): string {
  if (!value.includes("var(")) return value;
  return value
    .replace(VARIABLE, (_, name: string, fallback = "unset") => variables[name] ?? fallback.trim())
    .slice(0, MAX_STYLE_VALUE_LENGTH);
}

function backdropOf(
  { backgroundColor, hasBackgroundImage }: Style,
  parent: Appearance,
): RgbaColor | undefined {
  if (hasBackgroundImage) return undefined;
  if (backgroundColor?.a === 0) return parent.backdrop;
  return backgroundColor?.a === 1 ? backgroundColor : undefined;
}

function meltsInto(color: RgbaColor | undefined, backdrop: RgbaColor | undefined): boolean {
  if (!color) return false;
  if (color.a < MIN_OPACITY) return true;
  if (!backdrop) return false;
  const { abs } = Math;
  return abs(color.r - backdrop.r) + abs(color.g - backdrop.g) + abs(color.b - backdrop.b) < MIN_CONTRAST;
}
