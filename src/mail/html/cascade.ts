import { type Appearance, styled } from "./appearance.ts";
import { parseDeclarations } from "./declarations.ts";
import type { Element } from "./nodes.ts";
import type { StyleSheet } from "./style-sheet.ts";
import { BACKDROP_TAGS, BLOCK_TAGS, FOLDED_TAGS, TABLE_TAGS } from "./tags.ts";

export function appearanceOf(element: Element, parent: Appearance, sheet: StyleSheet): Appearance {
  if (parent.removed) return parent;
  const rules = sheet.rulesFor(element);
  const builtIn = builtInStyle(element);
  const { style = "" } = element.attributes;
  if (rules.length === 0 && builtIn === "" && style === "" && !parent.reversed) return parent;

  const display = displayOf(element.name);
  const key = `${display} ${rules.map(({ order }) => order)} ${builtIn}}${style}`;
  let appearance = parent.children.get(key);
  if (!appearance) {
    const declarations = [
      ...parseDeclarations(builtIn),
      ...rules.flatMap((rule) => rule.declarations),
      ...parseDeclarations(style),
    ].sort((a, b) => Number(a.important) - Number(b.important));
    appearance = styled(parent, display, declarations);
    parent.children.set(key, appearance);
  }
  return appearance;
}

function displayOf(tag: string): string {
  if (TABLE_TAGS.has(tag)) return "table";
  return BLOCK_TAGS.has(tag) ? "block" : "inline";
}

/** What the tag and its attributes mean without any CSS. An attribute counts only on the tags that obey it. */
function builtInStyle({ name, attributes, parent }: Element): string {
  let css = "";
  const declare = (property: string, value: string | undefined): void => {
    if (value && !value.includes(";")) css += `${property}:${value};`;
  };
  if (name === "a" && attributes.href) css += "color:blue;";
  else if (name === "bdo") css += "unicode-bidi:bidi-override;";
  else if (name === "body") declare("color", attributes.text);
  else if (name === "font") {
    declare("color", attributes.color);
    if (attributes.size) css += "font-size:medium;";
  }
  if (BACKDROP_TAGS.has(name)) {
    declare("background-color", attributes.bgcolor);
    if (attributes.background) css += "background-image:url();";
  }
  declare("direction", attributes.dir);
  const isFolded = attributes.open === undefined && FOLDED_TAGS.has(name);

  const isFoldedIn = parent?.name === "details" && parent.attributes.open === undefined && name !== "summary";
  return attributes.hidden !== undefined || isFolded || isFoldedIn ? `${css}display:none;` : css;
}
