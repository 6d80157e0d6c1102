import { underOverride } from "../direction.ts";
import type { Body, Link } from "../excerpt.ts";
import { MAX_HIDDEN_LENGTH, MAX_MARKUP_FACTS, MAX_NAME_LENGTH, MAX_TEXT_LENGTH } from "../limits.ts";
import { chooseLinks, linksInText } from "../links.ts";
import { TextBuffer } from "../text-buffer.ts";
import { type Appearance, pageAppearance } from "./appearance.ts";
import { appearanceOf } from "./cascade.ts";
import { COMMENT, type Element, type Node } from "./nodes.ts";
import { type Page, parsePage } from "./page.ts";
import { StyleSheet } from "./style-sheet.ts";
import { BLOCK_TAGS, INLINE_TAGS, UNSEEN_TAGS } from "./tags.ts";

// Nobody needs an entity to write a plain letter.
const LETTER_AS_ENTITY =
  /&#(?:0*(?:6[5-9]|[78]\d|9[07-9]|1[01]\d|12[0-2])(?!\d)|x0*(?:[46][1-9a-f]|[57][\da])(?![\da-f]))/i;
const TELLING_ATTRIBUTES = ["color", "bgcolor", "face", "size", "align", "type"];

export function readHtml(html: string): Body {
  const reader = new PageReader(parsePage(html));
  if (LETTER_AS_ENTITY.test(html)) reader.disguises.add("entity");
  return reader.read();
}

class PageReader {
  readonly disguises = new Set<string>();
  readonly #sheet: StyleSheet;
  readonly #visible = new TextBuffer(MAX_TEXT_LENGTH);
  readonly #hidden = new TextBuffer(MAX_HIDDEN_LENGTH);
  readonly #markup = new Set(["html"]);
  readonly #links: Link[] = [];
  /** Pictures, and links that nobody can click. */
  readonly #lesserLinks: Link[] = [];
  #openLink: Link | undefined;
  /** What came straight after a letter. It is a disguise if another letter follows. */
  #interruption: string | undefined;

  constructor(private readonly page: Page) {
    this.#sheet = new StyleSheet(page.styleElements);
  }

  read(): Body {
    this.#readNodes([this.page.root], pageAppearance());
    const text = this.#visible.toString();
    return {
      text,
      hidden: this.#hidden.toString(),
      links: chooseLinks([...this.#links, ...linksInText(text), ...this.#lesserLinks]),
      markup: this.#sheet.isOversize ? ["oversize", ...this.#markup] : [...this.#markup],
      disguises: [...this.disguises],
    };
  }

  #readNodes(nodes: readonly Node[], appearance: Appearance): void {
    for (const node of appearance.reversed ? nodes.toReversed() : nodes) {
      if (this.#visible.isFull) return;
      if (typeof node === "string") this.#readText(node, appearance);
      else if (node === COMMENT) this.#interrupt("comment");
      else this.#readElement(node, appearanceOf(node, appearance, this.#sheet));
    }
  }

  #readElement(element: Element, appearance: Appearance): void {
    const { name, attributes } = element;
    const outerLink = this.#openLink;
    this.#crossTag(name, appearance);
    if (!element.isImplied) this.#noteMarkup(name, attributes);
    const target = (attributes.href ?? attributes.action ?? attributes.src)?.trim();
    if (target) {
      const link = { target, text: "" };
      const isClickable = (name === "a" || name === "area" || name === "form") && !appearance.removed;
      (isClickable ? this.#links : this.#lesserLinks).push(link);
      if (name === "a") this.#openLink = link;
    }
    if (!UNSEEN_TAGS.has(name)) this.#readNodes(element.children, appearance);
    this.#crossTag(name, appearance);
    this.#openLink = outerLink;
  }

  #readText(written: string, { hidden, removed, reversed }: Appearance): void {
    if (hidden) {
      this.#hidden.add(written);
      // A blank in any colour still parts two words.
      if (!removed && written.trim() === "") this.#visible.add(" ");
      this.#interrupt("hidden-text");
      return;
    }
    const text = reversed ? underOverride(written) : written;
    if (text !== written) this.disguises.add("direction-override");
    if (this.#interruption && /^\p{L}/u.test(text)) this.disguises.add(this.#interruption);
    this.#interruption = undefined;
    this.#hidden.add(" ");
    this.#visible.add(text);
    if (this.#openLink && this.#openLink.text.length < MAX_NAME_LENGTH) {
      this.#openLink.text = (this.#openLink.text + text).trimStart().slice(0, MAX_NAME_LENGTH);
    }
  }

  #crossTag(tag: string, { removed }: Appearance): void {
    if (INLINE_TAGS.has(tag)) return;
    this.#hidden.add(" ");
    if (removed) return;
    if (BLOCK_TAGS.has(tag)) {
      this.#interruption = undefined;
      this.#visible.add("\n");
    } else {
      this.#interrupt("unknown-tag");
      this.#visible.add(" ");
    }
  }

  #interrupt(cause: string): void {
    if (this.#visible.endsInLetter) this.#interruption = cause;
  }

  #noteMarkup(tag: string, attributes: Record<string, string>): void {
    if (this.#markup.size >= MAX_MARKUP_FACTS) return;
    if (!INLINE_TAGS.has(tag) && !BLOCK_TAGS.has(tag)) {
      this.#markup.add("unknown-tag");
      return;
    }
    this.#markup.add(tag);
    for (let index = 0; index < TELLING_ATTRIBUTES.length; index++) {
      const name = TELLING_ATTRIBUTES[index] as string;
      const value = attributes[name];
      if (value) this.#markup.add(`${tag} ${name}=${value.slice(0, 30).toLowerCase()}`);
    }
  }
}
