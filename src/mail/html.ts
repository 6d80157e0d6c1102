import { type Handler, Parser } from "htmlparser2";
import { type Appearance, addRules, appearanceOf, pageAppearance, type StyleSheet } from "./appearance.ts";
import type { Body, Link } from "./excerpt.ts";
import { BLOCK_TAGS, INLINE_TAGS, UNSEEN_TAGS } from "./html-tags.ts";
import {
  MAX_HIDDEN_LENGTH,
  MAX_HTML_DEPTH,
  MAX_LINKS,
  MAX_MARKUP_FACTS,
  MAX_NAME_LENGTH,
  MAX_TEXT_LENGTH,
} from "./limits.ts";
import { TextBuffer } from "./text-buffer.ts";

const CHUNK_LENGTH = 8192;
const STYLE_ELEMENT = /<style\b[^<>]*>([\s\S]*?)(?:<\/style|$)/gi;
// Nobody needs an entity to write a plain letter.
const LETTER_AS_ENTITY =
  /&#(?:0*(?:6[5-9]|[78]\d|9[07-9]|1[01]\d|12[0-2])(?!\d)|x0*(?:[46][1-9a-f]|[57][\da])(?![\da-f]))/i;
const TELLING_ATTRIBUTES = ["color", "bgcolor", "face", "size", "align", "type"];

export function readHtml(html: string): Body {
  const reader = new HtmlReader();
  // A style sheet also governs the text above it.
  for (const [, css = ""] of html.matchAll(STYLE_ELEMENT)) addRules(reader.sheet, css);
  if (LETTER_AS_ENTITY.test(html)) reader.disguises.add("entity");

  const parser = new Parser(reader);
  for (let start = 0; start < html.length && !reader.visible.isFull; ) {
    const nextTag = html.indexOf("<", start + CHUNK_LENGTH);
    const end = nextTag < 0 ? html.length : nextTag;
    if (reader.outer.length >= MAX_HTML_DEPTH) parser.reset();
    parser.write(html.slice(start, end));
    start = end;
  }
  parser.end();
  return reader.toBody();
}

class HtmlReader implements Partial<Handler> {
  readonly sheet: StyleSheet = new Map();
  readonly visible = new TextBuffer(MAX_TEXT_LENGTH);
  readonly disguises = new Set<string>();
  readonly #page = pageAppearance();
  #appearance = this.#page;
  /** The appearance outside each open tag. */
  outer: Appearance[] = [];
  readonly #hidden = new TextBuffer(MAX_HIDDEN_LENGTH);
  readonly #markup = new Set(["html"]);
  readonly #links: Link[] = [];
  #openLink: Link | undefined;
  #unseenDepth = 0;
  /** What came straight after a letter. It is a disguise if another letter follows. */
  #interruption: string | undefined;

  onreset(): void {
    this.#appearance = this.#page;
    this.outer = [];
    this.#unseenDepth = 0;
  }

  onopentag(tag: string, attributes: Record<string, string>): void {
    this.outer.push(this.#appearance);
    this.#appearance = appearanceOf(tag, attributes, this.#appearance, this.sheet);
    if (UNSEEN_TAGS.has(tag)) this.#unseenDepth++;
    this.#crossTag(tag);
    this.#noteMarkup(tag, attributes);
    const target = (attributes.href ?? attributes.src ?? attributes.action)?.trim();
    if (target && this.#links.length < MAX_LINKS) {
      const link = { target: target.slice(0, MAX_NAME_LENGTH), text: "" };
      this.#links.push(link);
      if (tag === "a") this.#openLink = link;
    }
  }

  onclosetag(tag: string): void {
    this.#crossTag(tag);
    this.#appearance = this.outer.pop() ?? this.#page;
    if (UNSEEN_TAGS.has(tag)) this.#unseenDepth--;
    if (tag === "a") this.#openLink = undefined;
  }

  oncomment(): void {
    this.#interrupt("comment");
  }

  ontext(text: string): void {
    if (this.#unseenDepth > 0) return;
    if (this.#appearance.hidden) {
      this.#hidden.add(text);
      // A blank in any colour still parts two words.
      if (!this.#appearance.removed && text.trim() === "") this.visible.add(" ");
      this.#interrupt("hidden-text");
      return;
    }
    if (this.#interruption && /^\p{L}/u.test(text)) this.disguises.add(this.#interruption);
    this.#interruption = undefined;
    this.#hidden.add(" ");
    this.visible.add(text);
    if (this.#openLink && this.#openLink.text.length < MAX_NAME_LENGTH) {
      this.#openLink.text = (this.#openLink.text + text).trimStart().slice(0, MAX_NAME_LENGTH);
    }
  }

  toBody(): Body {
    return {
      text: this.visible.toString(),
      hidden: this.#hidden.toString(),
      links: this.#links,
      markup: [...this.#markup],
      disguises: [...this.disguises],
    };
  }

  #crossTag(tag: string): void {
    if (INLINE_TAGS.has(tag)) return;
    this.#hidden.add(" ");
    if (this.#appearance.removed) return;
    if (BLOCK_TAGS.has(tag)) {
      this.#interruption = undefined;
      this.visible.add("\n");
    } else {
      this.#interrupt("unknown-tag");
      this.visible.add(" ");
    }
  }

  #interrupt(cause: string): void {
    if (this.visible.endsInLetter) this.#interruption = cause;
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
