import { MAX_MARKUP_FACTS } from "../../mail/limits";
import { lowerSlice } from "../text";
import { Cascade } from "./cascade";
import {
  BLOCK_GAP,
  COMMENT_GAP,
  HIDDEN,
  NO_LINK,
  REMOVED,
  REMOVED_GAP,
  REVERSED,
  UNKNOWN_TAG_GAP,
} from "./codes";
import { onGap, onLink, onText } from "./host";
import { Element, Text } from "./nodes";
import { BLOCK, CLICKABLE, INLINE, Tag, UNSEEN } from "./tags";

const TELLING_ATTRIBUTES: string[] = ["color", "bgcolor", "face", "size", "align", "type"];
const MAX_TELLING_LENGTH = 30;
const EVERY_GAP = -1;

/** Tells the host of a page's texts and links in the order shown, until it has read enough. */
export class Walk {
  readonly markup: Set<string> = new Set();
  private isOver: bool = false;
  /** The gaps since the last text. After a line break no other matters, and layouts have hundreds in a row. */
  private gaps: i32 = EVERY_GAP;

  constructor(private cascade: Cascade) {
    this.markup.add("html");
  }

  visit(element: Element, outer: i32, outerLink: i32): void {
    const tag = element.tag;
    const isInvisibleAnyway = !element.hasContent && this.gaps === EVERY_GAP && outerLink === NO_LINK;
    const appearance = isInvisibleAnyway ? outer : this.cascade.appearanceOf(element, outer);
    this.cross(tag, appearance);
    if (!element.isImplied) this.noteMarkup(element);
    const link = noteLink(element, appearance);
    if (!tag.is(UNSEEN))
      this.visitChildren(element, appearance, link !== NO_LINK && tag.name === "a" ? link : outerLink);
    this.cross(tag, appearance);
  }

  private visitChildren(element: Element, appearance: i32, link: i32): void {
    const isReversed = (appearance & REVERSED) !== 0;
    let node = isReversed ? element.last : element.first;
    while (node && !this.isOver) {
      if (node instanceof Element) this.visit(node as Element, appearance, link);
      else if (node instanceof Text) this.read(node as Text, appearance, link);
      else this.noteGap(COMMENT_GAP);
      node = isReversed ? node.previous : node.next;
    }
  }

  private read(text: Text, appearance: i32, link: i32): void {
    if (text.isBlank && this.gaps === EVERY_GAP && link === NO_LINK) return;
    this.isOver = onText(text.start, text.end, appearance, link);
    if (!text.isBlank) this.gaps = 0;
    else if (!(appearance & HIDDEN)) this.gaps = EVERY_GAP;
  }

  private cross(tag: Tag, appearance: i32): void {
    if (tag.is(INLINE)) return;
    this.noteGap(appearance & REMOVED ? REMOVED_GAP : tag.is(BLOCK) ? BLOCK_GAP : UNKNOWN_TAG_GAP);
  }

  private noteGap(gap: i32): void {
    if (!(this.gaps & gap)) onGap(gap);
    this.gaps |= gap === BLOCK_GAP ? EVERY_GAP : gap;
  }

  private noteMarkup(element: Element): void {
    if (this.markup.size >= MAX_MARKUP_FACTS) return;
    const tag = element.tag;
    const isKnown = tag.is(INLINE | BLOCK);
    this.markup.add(isKnown ? tag.name : "unknown-tag");
    for (let index = 0; isKnown && index < TELLING_ATTRIBUTES.length; index++) {
      const name = TELLING_ATTRIBUTES[index];
      const value = element.get(name);
      if (value.length > 0)
        this.markup.add(`${tag.name} ${name}=${lowerSlice(value, 0, min(value.length, MAX_TELLING_LENGTH))}`);
    }
  }
}

function noteLink(element: Element, appearance: i32): i32 {
  const target = element.find("href") || element.find("action") || element.find("src");
  return target
    ? onLink(target.start, target.end, element.tag.is(CLICKABLE) && !(appearance & REMOVED))
    : NO_LINK;
}
