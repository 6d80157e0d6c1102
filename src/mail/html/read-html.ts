import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import {
  BLOCK_GAP,
  COMMENT_GAP,
  HIDDEN,
  NO_LINK,
  REMOVED,
  REVERSED,
  UNKNOWN_TAG_GAP,
} from "../../kernel/reading/codes.ts";
import { underOverride } from "../direction.ts";
import type { Body, Link } from "../excerpt.ts";
import type { Pointer } from "../kernel.ts";
import { MAX_HIDDEN_LENGTH, MAX_NAME_LENGTH, MAX_TEXT_LENGTH } from "../limits.ts";
import { chooseLinks, linksInText } from "../links.ts";
import { type Host, type ReadingKernel, readPage, withKernel } from "../reading-kernel.ts";
import { TextBuffer } from "../text-buffer.ts";
import { Appearances } from "./appearances.ts";
import { conditionHolds, StyleSheet } from "./style-sheet.ts";

// Nobody needs an entity to write a plain letter.
const LETTER_AS_ENTITY =
  /&#(?:0*(?:6[5-9]|[78]\d|9[07-9]|1[01]\d|12[0-2])(?!\d)|x0*(?:[46][1-9a-f]|[57][\da])(?![\da-f]))/i;

// Messages share their styles.
let appearances = new Appearances();

export function readHtml(html: string): Body {
  const body = withKernel((kernel) => new PageReader(kernel, html).read());
  if (appearances.isFull) appearances = new Appearances();
  return body;
}

/** Gathers what the kernel finds as it goes through a page. */
class PageReader implements Host {
  readonly #disguises = new Set<string>();
  readonly #sheet: StyleSheet;
  readonly #visible = new TextBuffer(MAX_TEXT_LENGTH);
  readonly #hidden = new TextBuffer(MAX_HIDDEN_LENGTH);
  readonly #links: Link[] = [];
  /** Pictures, and links that nobody can click. */
  readonly #lesserLinks: Link[] = [];
  /** Both kinds, by the numbers that the kernel knows. */
  readonly #numberedLinks: Link[] = [];
  /** What came straight after a letter. It is a disguise if another letter follows. */
  #interruption: string | undefined;

  constructor(
    private readonly kernel: ReadingKernel,
    private readonly html: string,
  ) {
    this.#sheet = new StyleSheet(kernel);
  }

  read(): Body {
    if (LETTER_AS_ENTITY.test(this.html)) this.#disguises.add("entity");
    const markup = readPage(this.kernel, this.html, Appearances.PAGE, this);
    const text = this.#visible.toString();
    return {
      text,
      hidden: this.#hidden.toString(),
      links: chooseLinks([...this.#links, ...linksInText(text), ...this.#lesserLinks]),
      markup: markup.map((fact) => fact.toLowerCase()),
      disguises: [...this.#disguises],
    };
  }

  decodeAttribute(written: Pointer): Pointer {
    return this.kernel.send(decodeHTMLAttribute(this.kernel.receive(written)));
  }

  conditionHolds(atRule: Pointer): boolean {
    return conditionHolds(this.kernel.receive(atRule));
  }

  addRule(selectors: Pointer, declarations: Pointer): void {
    this.#sheet.addRule(selectors, declarations);
  }

  matches(selector: number, element: Pointer): boolean {
    return this.#sheet.matches(selector, element);
  }

  styled(parent: number, display: number, declarations: Pointer): number {
    return appearances.styled(parent, display, this.kernel.receive(declarations));
  }

  onLink(start: number, end: number, isClickable: number): number {
    const target = decodeHTMLAttribute(this.html.slice(start, end)).trim();
    if (!target) return NO_LINK;
    const link = { target, text: "" };
    (isClickable ? this.#links : this.#lesserLinks).push(link);
    return this.#numberedLinks.push(link) - 1;
  }

  onText(start: number, end: number, appearance: number, link: number): boolean {
    const written = decodeHTML(this.html.slice(start, end));
    if (appearance & HIDDEN) this.#readHidden(written, appearance);
    else this.#readVisible(written, appearance, link === NO_LINK ? undefined : this.#numberedLinks[link]);
    return this.#visible.isFull;
  }

  onGap(gap: number): void {
    if (gap !== COMMENT_GAP) this.#hidden.add(" ");
    if (gap === COMMENT_GAP) this.#interrupt("comment");
    else if (gap === BLOCK_GAP) {
      this.#interruption = undefined;
      this.#visible.add("\n");
    } else if (gap === UNKNOWN_TAG_GAP) {
      this.#interrupt("unknown-tag");
      this.#visible.add(" ");
    }
  }

  #readHidden(written: string, appearance: number): void {
    this.#hidden.add(written);
    // A blank in any colour still parts two words.
    if (!(appearance & REMOVED) && written.trim() === "") this.#visible.add(" ");
    this.#interrupt("hidden-text");
  }

  #readVisible(written: string, appearance: number, link: Link | undefined): void {
    const text = appearance & REVERSED ? underOverride(written) : written;
    if (text !== written) this.#disguises.add("direction-override");
    if (this.#interruption && /^\p{L}/u.test(text)) this.#disguises.add(this.#interruption);
    this.#interruption = undefined;
    this.#hidden.add(" ");
    this.#visible.add(text);
    if (link && link.text.length < MAX_NAME_LENGTH)
      link.text = (link.text + text).trimStart().slice(0, MAX_NAME_LENGTH);
  }

  #interrupt(cause: string): void {
    if (this.#visible.endsInLetter) this.#interruption = cause;
  }
}
