// The reading kernel's exports. `src/mail/reading-kernel.ts` gives their types.

import { lowerSlice } from "../text";
import { Cascade } from "./cascade";
import { NO_LINK } from "./codes";
import { parse } from "./markup-scanner";
import { Element, Node, Text } from "./nodes";
import { Rule, StyleSheet } from "./style-sheet";
import { Walk } from "./walk";

export { forget, keep, received, reserve } from "../text";
export { fromQuotedPrintable, narrow } from "./bytes";
export { addProperty } from "./declarations";

const ATTRIBUTES_A_STEP = 50;

let sheet = new StyleSheet();

/** Gives the facts about the markup, with a NUL between them. */
export function readPage(html: string, pageAppearance: i32): string {
  const tree = parse(html);
  sheet = new StyleSheet();
  sheet.read(html, tree.elements);
  const walk = new Walk(new Cascade(sheet));
  walk.visit(tree.root, pageAppearance, NO_LINK);
  const facts = walk.markup.values().join("\0");
  return sheet.isOversize ? `oversize\0${facts}` : facts;
}

export function addSelector(
  key: string,
  selector: i32,
  specificity: i32,
  declarations: string,
  steps: i32,
): void {
  sheet.add(key, new Rule(selector, specificity, declarations, steps));
}

export function spendStep(): bool {
  return sheet.spend(1);
}

export function nameOf(element: Element): string {
  return element.tag.name;
}

/** Null if it has none. */
export function attributeOf(element: Element, name: string): string | null {
  let count = 0;
  let passed = element.attributes;
  while (passed) {
    passed = passed.next;
    count++;
  }
  sheet.spend(count / ATTRIBUTES_A_STEP);
  const attribute = element.find(lowerSlice(name, 0, name.length));
  return attribute ? attribute.value : null;
}

export function parentOf(element: Element): Element | null {
  return element.parent;
}

export function firstIn(parent: Element): Element | null {
  return elementFrom(parent.first);
}

export function nextAfter(element: Element): Element | null {
  return elementFrom(element.next);
}

export function previousOf(element: Element): Element | null {
  let node = element.previous;
  while (node && !(node instanceof Element)) node = node.previous;
  return changetype<Element | null>(node);
}

export function hasText(element: Element): bool {
  let node = element.first;
  while (node && !(node instanceof Text)) node = node.next;
  return node !== null;
}

function elementFrom(start: Node | null): Element | null {
  let node = start;
  while (node && !(node instanceof Element)) node = node.next;
  return changetype<Element | null>(node);
}
