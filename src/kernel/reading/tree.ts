import { MAX_HTML_DEPTH } from "../../mail/limits";
import { Attribute, Element, Text } from "./nodes";
import { CLICKABLE, FOREIGN, NATIVE, Tag, Tags, VOID } from "./tags";

/** Nests a page's elements, closing those that the markup leaves open. */
export class Tree {
  readonly tags: Tags = new Tags();
  readonly elements: Element[] = [];
  readonly root: Element;
  current: Element;

  constructor(hasBody: bool) {
    const root = new Element(new Tags().named("html"), null, null);
    root.isImplied = true;
    this.root = root;
    this.current = root;
    if (!hasBody) this.enter(this.tags.named("body"), null, true);
  }

  open(tag: Tag, attributes: Attribute | null, isSelfClosing: bool): void {
    if (tag.open > 0 && tag.name === "form") return;
    if (this.current.depth >= MAX_HTML_DEPTH) this.closeAll();
    const closes = tag.closes;
    while (closes && closes.includes(this.current.tag)) this.leave();
    if (tag.name === "tr" && this.current.tag.name === "table")
      this.enter(this.tags.named("tbody"), null, true);
    this.enter(tag, attributes, false);
    if (tag.is(CLICKABLE)) this.noteContent();
    if (tag.is(VOID) || (isSelfClosing && this.current.isForeign)) this.leave();
  }

  close(tag: Tag): void {
    if (tag.open > 0) {
      const left = tag.open - 1;
      while (tag.open > left) this.leave();
    } else if (tag.name === "p" || tag.name === "br") {
      // These two end tags make an element by themselves.
      this.open(tag, null, false);
      if (tag.open > 0) this.leave();
    }
  }

  closeAll(): void {
    while (this.current !== this.root) this.leave();
  }

  addText(text: Text): void {
    this.current.append(text);
    if (!text.isBlank) this.noteContent();
  }

  private noteContent(): void {
    let outer: Element | null = this.current;
    while (outer && !outer.hasContent) {
      outer.hasContent = true;
      outer = outer.parent;
    }
  }

  private enter(tag: Tag, attributes: Attribute | null, isImplied: bool): void {
    const parent = this.current;
    const element = new Element(tag, attributes, parent);
    element.depth = parent.depth + 1;
    element.isImplied = isImplied;
    element.isForeign = tag.is(FOREIGN) || (parent.isForeign && !tag.is(NATIVE));
    if (!isImplied) tag.open++;
    parent.append(element);
    this.elements.push(element);
    this.current = element;
  }

  private leave(): void {
    if (!this.current.isImplied) this.current.tag.open--;
    this.current = this.current.parent as Element;
  }
}
