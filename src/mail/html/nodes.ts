// The kernel's elements as css-select wants them. Only those that a selector visits are made.

import type { Options } from "css-select";
import type { Pointer } from "../kernel.ts";
import type { ReadingKernel } from "../reading-kernel.ts";

/** Each answer of the kernel is kept, since it may have passed over thousands of comments for it. */
export interface Element {
  pointer: Pointer;
  name?: string;
  parent?: Element | null;
  previous?: Element | null;
  children?: Element[];
  isEmpty?: boolean;
  attributes?: Map<string, string | undefined>;
}

/** The elements of one page, and how css-select finds its way among them. */
export class Elements {
  readonly #made = new Map<Pointer, Element>();

  constructor(private readonly kernel: ReadingKernel) {}

  at(pointer: Pointer): Element | null {
    if (pointer === 0) return null;
    const element = this.#made.get(pointer) ?? { pointer };
    this.#made.set(pointer, element);
    return element;
  }

  isEmpty(element: Element): boolean {
    element.isEmpty ??=
      this.#childrenOf(element).length === 0 && !this.kernel.exports.hasText(element.pointer);
    return element.isEmpty;
  }

  /** `onStep` is called for every step of a search. */
  adapter(onStep: () => void): NonNullable<Options<Element, Element>["adapter"]> {
    const { kernel } = this;
    return {
      isTag: (_element): _element is Element => {
        onStep();
        return true;
      },
      getName: (element) => (element.name ??= kernel.receive(kernel.exports.nameOf(element.pointer))),
      getAttributeValue: (element, name) => this.#attributeOf(element, name),
      hasAttrib: (element, name) => this.#attributeOf(element, name) !== undefined,
      getParent: (element) => this.#parentOf(element),
      getChildren: (element) => this.#childrenOf(element),
      getSiblings: (element) => {
        const parent = this.#parentOf(element);
        return parent ? this.#childrenOf(parent) : [element];
      },
      prevElementSibling: (element) => {
        if (element.previous === undefined)
          element.previous = this.at(kernel.exports.previousOf(element.pointer));
        return element.previous;
      },
      // No selector of CSS looks at text.
      getText: () => "",
      removeSubsets: (elements) => elements,
    };
  }

  #parentOf(element: Element): Element | null {
    element.parent ??= this.at(this.kernel.exports.parentOf(element.pointer));
    return element.parent;
  }

  #childrenOf(element: Element): Element[] {
    if (element.children) return element.children;
    const { firstIn, nextAfter } = this.kernel.exports;
    element.children = [];
    for (let child = firstIn(element.pointer); child !== 0; child = nextAfter(child))
      element.children.push(this.at(child) as Element);
    return element.children;
  }

  #attributeOf(element: Element, name: string): string | undefined {
    const { kernel } = this;
    element.attributes ??= new Map();
    if (!element.attributes.has(name)) {
      const value = kernel.exports.attributeOf(element.pointer, kernel.send(name));
      element.attributes.set(name, value === 0 ? undefined : kernel.receive(value));
    }
    return element.attributes.get(name);
  }
}
