import { colord, extend, type RgbaColor } from "colord";
import colorNames from "colord/plugins/names";

extend([colorNames]);

/** What decides whether an element's text can be seen. Children inherit it. */
export interface Appearance {
  /** For any of the reasons below. */
  hidden: boolean;
  /** No child can undo this. */
  removed: boolean;
  invisible: boolean;
  tiny: boolean;
  color: RgbaColor | undefined;
  /** Undefined where a picture or an unknown colour lies behind the text. */
  background: RgbaColor | undefined;
  /** The appearances already worked out from this one, by their declarations. */
  children: Map<string, Appearance>;
}

/** Declarations by simple selector: `p`, `.name` or `#name`. */
export type StyleSheet = Map<string, string>;

export const pageAppearance = (): Appearance => ({
  hidden: false,
  removed: false,
  invisible: false,
  tiny: false,
  color: { r: 0, g: 0, b: 0, a: 1 },
  background: { r: 255, g: 255, b: 255, a: 1 },
  children: new Map(),
});

/** The summed difference of red, green and blue below which text melts into its background. */
const MIN_CONTRAST = 40;
/** Bounds the work per element, however often a sheet repeats a selector. */
const MAX_RULE_LENGTH = 1000;
const DECLARATION = /([a-z-]{3,20})\s*:\s*([^;!]+)/g;
const TINY_SIZE = /^(?:0*\.?0+[a-z%]*|[0-2](?:\.\d+)?p[xt]|0?\.[01]\d*r?em|1?\d%)$/;
const RELATIVE_SIZE = /(?:\dem|%|inherit|er)$/;
const ZERO = /^0*\.?0+[a-z%]*$/;

function isHidden({
  removed,
  invisible,
  tiny,
  color,
  background,
}: Omit<Appearance, "hidden" | "children">): boolean {
  if (removed || invisible || tiny) return true;
  if (!color) return false;
  if (color.a < 0.1) return true;
  if (!background) return false;
  const contrast =
    Math.abs(color.r - background.r) + Math.abs(color.g - background.g) + Math.abs(color.b - background.b);
  return contrast < MIN_CONTRAST;
}

/** Adds the rules that hold on every screen: those under `@media` or with complex selectors are skipped. */
export function addRules(sheet: StyleSheet, css: string): void {
  let depth = 0;
  let selectors = "";
  const withoutComments = css.toLowerCase().replace(/\/\*[\s\S]*?(?:\*\/|$)|<!--|-->/g, "");
  for (const [, text = "", brace] of withoutComments.matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === "{") {
      selectors = depth++ === 0 ? text : "";
      continue;
    }
    for (const selector of selectors.split(",")) {
      const simple = /^[a-z]*([.#][\w-]+)$|^[a-z]+$/.exec(selector.trim());
      const key = simple?.[1] ?? simple?.[0];
      if (key) sheet.set(key, `${sheet.get(key) ?? ""};${text}`.slice(-MAX_RULE_LENGTH));
    }
    selectors = "";
    depth = Math.max(0, depth - 1);
  }
}

export function appearanceOf(
  tag: string,
  attributes: Record<string, string>,
  parent: Appearance,
  sheet: StyleSheet,
): Appearance {
  const css = cascade(tag, attributes, sheet);
  if (css === "" || parent.removed) return parent;
  // Mail repeats a few styles hundreds of times.
  let appearance = parent.children.get(css);
  if (!appearance) {
    appearance = styled(parent, css);
    parent.children.set(css, appearance);
  }
  return appearance;
}

function styled(parent: Appearance, css: string): Appearance {
  const style: Record<string, string> = {};
  const lowerCase = css.toLowerCase();
  for (let found = DECLARATION.exec(lowerCase); found; found = DECLARATION.exec(lowerCase))
    style[found[1] as string] = (found[2] as string).trim();
  const size = style["font-size"];
  const look = {
    removed: isRemoved(style),
    invisible: style.visibility ? /hidden|collapse/.test(style.visibility) : parent.invisible,
    tiny: size ? TINY_SIZE.test(size) || (parent.tiny && RELATIVE_SIZE.test(size)) : parent.tiny,
    color: style.color && style.color !== "inherit" ? parseColor(style.color) : parent.color,
    background: backgroundOf(style, parent),
  };
  return { ...look, hidden: isHidden(look), children: new Map() };
}

/** The declarations that reach an element, weakest first. */
function cascade(tag: string, attributes: Record<string, string>, sheet: StyleSheet): string {
  let css = tag === "a" && attributes.href ? "color:blue;" : "";
  const color = tag === "body" ? attributes.text : attributes.color;
  if (color) css += `color:${color};`;
  if (attributes.bgcolor) css += `background-color:${attributes.bgcolor};`;
  if (attributes.background) css += "background-image:url;";
  if (attributes.hidden !== undefined) css += "display:none;";
  if (sheet.size > 0) {
    const classes = attributes.class?.split(/\s+/).map((name) => `.${name}`) ?? [];
    for (const selector of [tag, ...classes, `#${attributes.id}`]) {
      css += sheet.get(selector.toLowerCase()) ?? "";
    }
  }
  return attributes.style ? `${css};${attributes.style}` : css;
}

function isRemoved(style: Record<string, string>): boolean {
  const clipped =
    style.overflow === "hidden" &&
    [style.height, style["max-height"], style.width, style["max-width"]].some((size) =>
      ZERO.test(size ?? ""),
    );
  const offScreen = [style.left, style.top, style["text-indent"], style["margin-left"]].some((offset) =>
    /^-\d{3}/.test(offset ?? ""),
  );
  return style.display === "none" || Number(style.opacity) < 0.1 || clipped || offScreen;
}

function backgroundOf(style: Record<string, string>, parent: Appearance): RgbaColor | undefined {
  if (style["background-image"] && style["background-image"] !== "none") return undefined;
  const value = style["background-color"] ?? style.background;
  if (!value || /^(?:none|transparent|inherit)$/.test(value)) return parent.background;
  const color = parseColor(value);
  return color?.a === 1 ? color : undefined;
}

function parseColor(value: string): RgbaColor | undefined {
  // HTML attributes may leave out the "#".
  const color = colord(/^[\da-f]{6}$/.test(value) ? `#${value}` : value.slice(0, 50));
  return color.isValid() ? color.rgba : undefined;
}
