// Plain objects, which are built several times faster than a DOM library's nodes.

import type { Options } from "css-select";

export interface Element {
  name: string;
  attributes: Record<string, string>;
  parent: Element | null;
  /** The element before it among its parent's children. */
  previous: Element | null;
  children: Node[];
  /** A browser adds it where the markup leaves it out, and selectors count on it. */
  isImplied: boolean;
}

export const COMMENT = Symbol("comment");
export type Node = Element | string | typeof COMMENT;

export const isElement = (node: Node): node is Element => typeof node === "object";

export function textIn(node: Node): string {
  if (isElement(node)) return node.children.map(textIn).join("");
  return node === COMMENT ? "" : node;
}

/** How css-select finds its way among these nodes. */
export const ADAPTER: NonNullable<Options<Node, Element>["adapter"]> = {
  isTag: isElement,
  getName: ({ name }) => name,
  getAttributeValue: ({ attributes }, name) => attributes[name],
  hasAttrib: ({ attributes }, name) => Object.hasOwn(attributes, name),
  getParent: ({ parent }) => parent,
  getChildren: (node) => (isElement(node) ? node.children : []),
  getSiblings: (node) => (isElement(node) && node.parent ? node.parent.children : [node]),
  prevElementSibling: (node) => (isElement(node) ? node.previous : null),
  getText: textIn,
  removeSubsets: (nodes) => nodes,
};
