import { find, hasAt } from "../text";
import { AMPERSAND } from "./characters";
import { decodeAttribute } from "./host";
import { Tag } from "./tags";

export class Node {
  next: Node | null = null;
  previous: Node | null = null;
}

export class Comment extends Node {}

export class Text extends Node {
  constructor(
    readonly start: i32,
    readonly end: i32,
    readonly isBlank: bool,
  ) {
    super();
  }
}

/** Where its name and its value stand in the page. */
export class Attribute {
  next: Attribute | null = null;
  start: i32 = 0;
  end: i32 = 0;

  constructor(
    readonly html: string,
    readonly nameStart: i32,
    readonly nameEnd: i32,
  ) {}

  isNamed(name: string): bool {
    return this.nameEnd - this.nameStart === name.length && hasAt(this.html, this.nameStart, name);
  }

  get value(): string {
    const written = this.html.substring(this.start, this.end);
    return find(written, AMPERSAND, 0, written.length) < written.length ? decodeAttribute(written) : written;
  }
}

export class Element extends Node {
  first: Node | null = null;
  last: Node | null = null;
  depth: i32 = 0;
  /** A browser adds it where the markup leaves it out, and selectors count on it. */
  isImplied: bool = false;
  isForeign: bool = false;
  /** It holds something to read or to click. */
  hasContent: bool = false;
  /** `#id` and `.class`, in a page that has a style sheet. */
  keys: string[] | null = null;

  constructor(
    readonly tag: Tag,
    readonly attributes: Attribute | null,
    readonly parent: Element | null,
  ) {
    super();
  }

  /** The first of that name, which is in lower case. */
  find(name: string): Attribute | null {
    let attribute = this.attributes;
    while (attribute && !attribute.isNamed(name)) attribute = attribute.next;
    return attribute;
  }

  has(name: string): bool {
    return this.find(name) !== null;
  }

  /** It has the attribute, and with a value. */
  isSet(name: string): bool {
    const attribute = this.find(name);
    return attribute !== null && attribute.end > attribute.start;
  }

  /** "" if it has none. */
  get(name: string): string {
    const attribute = this.find(name);
    return attribute ? attribute.value : "";
  }

  append(child: Node): void {
    const last = this.last;
    child.previous = last;
    if (last) last.next = child;
    else this.first = child;
    this.last = child;
  }
}
