import { MAX_STYLE_LENGTH } from "../../mail/limits";
import { BLOCK_DISPLAY, INLINE_DISPLAY, REMOVED, REVERSED, TABLE_DISPLAY } from "./codes";
import { declarationsIn } from "./declarations";
import { styled } from "./host";
import { Element } from "./nodes";
import { Rule, StyleSheet } from "./style-sheet";
import { BACKDROP, BLOCK, FOLDED, TABLE } from "./tags";

/** Gathers the declarations for each element. The host works out what they come to, once for each such list. */
export class Cascade {
  private appearances: Map<string, i32> = new Map();
  /** A page repeats its style attributes. */
  private declarationsByStyle: Map<string, string> = new Map();

  constructor(private sheet: StyleSheet) {}

  appearanceOf(element: Element, parent: i32): i32 {
    if (parent & REMOVED) return parent;
    const rules = this.sheet.rulesFor(element);
    const builtIn = this.declarationsOf(builtInStyle(element));
    const own = this.declarationsOf(element.get("style"));
    if (rules.length + builtIn.length + own.length === 0 && !(parent & REVERSED)) return parent;

    const tag = element.tag;
    const display = tag.is(TABLE) ? TABLE_DISPLAY : tag.is(BLOCK) ? BLOCK_DISPLAY : INLINE_DISPLAY;
    const orders = rules.map<i32>((rule: Rule): i32 => rule.order).join(",");
    const key = `${parent} ${display} ${orders} ${builtIn}\n${own}`;
    if (!this.appearances.has(key)) {
      const ruled = rules.map<string>((rule: Rule): string => rule.declarations).join("");
      this.appearances.set(key, styled(parent, display, builtIn + ruled + own));
    }
    return this.appearances.get(key);
  }

  private declarationsOf(css: string): string {
    if (css.length === 0) return css;
    if (!this.declarationsByStyle.has(css))
      this.declarationsByStyle.set(css, declarationsIn(css, 0, min(css.length, MAX_STYLE_LENGTH), false));
    return this.declarationsByStyle.get(css);
  }
}

function declaration(property: string, value: string): string {
  return value.length > 0 && !value.includes(";") ? `${property}:${value};` : "";
}

/** What the tag and its attributes mean without any CSS. An attribute counts only on the tags that obey it. */
function builtInStyle(element: Element): string {
  const tag = element.tag;
  let css = "";
  if (tag.name === "a" && element.isSet("href")) css = "color:blue;";
  else if (tag.name === "bdo") css = "unicode-bidi:bidi-override;";
  else if (tag.name === "body") css = declaration("color", element.get("text"));
  else if (tag.name === "font")
    css = declaration("color", element.get("color")) + (element.isSet("size") ? "font-size:medium;" : "");
  if (tag.is(BACKDROP) && element.isSet("bgcolor"))
    css += declaration("background-color", element.get("bgcolor"));
  if (tag.is(BACKDROP) && element.isSet("background")) css += "background-image:url();";
  if (element.isSet("dir")) css += declaration("direction", element.get("dir"));
  const parent = element.parent;
  const isFolded = tag.is(FOLDED) && !element.has("open");
  const isFoldedIn =
    parent !== null && parent.tag.name === "details" && !parent.has("open") && tag.name !== "summary";
  return element.has("hidden") || isFolded || isFoldedIn ? `${css}display:none;` : css;
}
