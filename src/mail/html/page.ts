import { type Handler, Parser } from "htmlparser2";
import { MAX_HTML_DEPTH } from "../limits.ts";
import { COMMENT, type Element, isElement } from "./nodes.ts";

/** Short enough that the depth cannot grow far past its limit between two looks. */
const CHUNK_LENGTH = 1024;

export interface Page {
  root: Element;
  styleElements: Element[];
}

export function parsePage(html: string): Page {
  const builder = new PageBuilder();
  const parser = new Parser(builder);
  if (!/<body[\s>]/i.test(html)) builder.open("body", {}, true);
  for (let start = 0; start < html.length; ) {
    const nextTag = html.indexOf("<", start + CHUNK_LENGTH);
    const end = nextTag < 0 ? html.length : nextTag;
    if (builder.depth >= MAX_HTML_DEPTH) parser.reset();
    parser.write(html.slice(start, end));
    start = end;
  }
  parser.end();
  return builder;
}

class PageBuilder implements Page, Partial<Handler> {
  readonly root: Element = {
    name: "html",
    attributes: {},
    parent: null,
    previous: null,
    children: [],
    isImplied: true,
  };
  readonly styleElements: Element[] = [];
  depth = 0;
  #current = this.root;

  open(name: string, attributes: Record<string, string>, isImplied: boolean): void {
    const parent = this.#current;
    const previous = parent.children.findLast(isElement) ?? null;
    this.#current = { name, attributes, parent, previous, children: [], isImplied };
    parent.children.push(this.#current);
    this.depth++;
  }

  onreset(): void {
    this.#current = this.root;
    this.depth = 0;
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    if (name === "tr" && this.#current.name === "table") this.open("tbody", {}, true);
    this.open(name, attributes, false);
    if (name === "style") this.styleElements.push(this.#current);
  }

  onclosetag(): void {
    if (this.#current.isImplied && this.#current.name === "tbody") this.#close();
    this.#close();
  }

  ontext(text: string): void {
    const { children } = this.#current;
    const last = children[children.length - 1];
    // The parser gives each entity apart.
    if (typeof last === "string") children[children.length - 1] = last + text;
    else children.push(text);
  }

  oncomment(): void {
    this.#current.children.push(COMMENT);
  }

  #close(): void {
    this.#current = this.#current.parent ?? this.root;
    this.depth--;
  }
}
