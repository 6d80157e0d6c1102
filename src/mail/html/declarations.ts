import type { CssNode, List } from "css-tree";
import parse from "css-tree/parser";
import { ident } from "css-tree/utils";
import { MAX_STYLE_LENGTH, MAX_STYLE_VALUE_LENGTH } from "../limits.ts";
import { remembering } from "../remembering.ts";
import { isRelevant } from "./properties.ts";

/** In lower case, without comments or escapes. */
export interface Declaration {
  property: string;
  value: string;
  important: boolean;
}

/** The declarations of a `style` attribute that bear on whether text is seen. */
export const parseDeclarations = remembering((css): readonly Declaration[] => {
  const list = parse(css.slice(0, MAX_STYLE_LENGTH), { context: "declarationList", parseValue: false });
  return list.type === "DeclarationList" ? relevantIn(list.children) : [];
});

export function relevantIn(block: List<CssNode>): Declaration[] {
  const declarations: Declaration[] = [];
  block.forEach((node) => {
    // Old browsers took any word after "!" for "important". Thunderbird drops such a declaration.
    if (node.type !== "Declaration" || node.value.type !== "Raw" || !isTrueFlag(node.important)) return;
    const property = plainly(node.property);
    if (!isRelevant(property)) return;
    const value = plainly(node.value.value).slice(0, MAX_STYLE_VALUE_LENGTH);
    declarations.push({ property, value, important: node.important !== false });
  });
  return declarations;
}

function isTrueFlag(important: boolean | string): boolean {
  return typeof important === "boolean" || plainly(important) === "important";
}

function plainly(css: string): string {
  const bare = css.includes("/*") ? css.replace(/\/\*[\s\S]*?(?:\*\/|$)/g, " ") : css;
  return (bare.includes("\\") ? ident.decode(bare) : bare).trim().toLowerCase();
}
