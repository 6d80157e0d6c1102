// Cuts HTML into tags, comments and text, by the standard's rules.

import { codeAt, find, hasAt, isLetter, isSpace, lowerSlice } from "../text";
import { APOSTROPHE, BANG, DASH, EQUALS, GREATER, LESS, QUESTION, QUOTE, SLASH } from "./characters";
import { Attribute, Comment, Text } from "./nodes";
import { RAW, Tag } from "./tags";
import { Tree } from "./tree";

const END = -1;

export function parse(html: string): Tree {
  const tree = new Tree(findTag(html, "<body", 0) < html.length);
  new Scanner(html, tree).scan();
  tree.closeAll();
  return tree;
}

function endsName(code: i32): bool {
  return isSpace(code) || code === SLASH || code === GREATER || code === END;
}

/** `opening` is such as `<body` or `</style`. */
function findTag(html: string, opening: string, start: i32): i32 {
  const end = html.length;
  for (let at = find(html, LESS, start, end); at < end; at = find(html, LESS, at + 1, end)) {
    const after = at + opening.length;
    if (after < end && hasAt(html, at, opening) && endsName(codeAt(html, after))) return at;
  }
  return end;
}

class Scanner {
  private at: i32 = 0;

  constructor(
    private html: string,
    private tree: Tree,
  ) {}

  scan(): void {
    const html = this.html;
    while (this.at < html.length) {
      let end = find(html, LESS, this.at, html.length);
      while (end < html.length && !this.startsMarkup(end)) end = find(html, LESS, end + 1, html.length);
      this.takeText(end);
      if (end < html.length) this.takeMarkup();
    }
  }

  private peek(at: i32): i32 {
    return at < this.html.length ? codeAt(this.html, at) : END;
  }

  private startsMarkup(at: i32): bool {
    const next = this.peek(at + 1);
    return isLetter(next) || next === BANG || next === QUESTION || next === SLASH;
  }

  private takeText(end: i32): void {
    const start = this.at;
    this.skipSpaces();
    if (end > start) this.tree.addText(new Text(start, end, this.at >= end));
    this.at = end;
  }

  private takeMarkup(): void {
    const html = this.html;
    const start = this.at;
    const isEndTag = this.peek(start + 1) === SLASH;
    if (isLetter(this.peek(start + (isEndTag ? 2 : 1)))) this.takeTag(isEndTag);
    else if (hasAt(html, start, "<!--")) this.takeComment();
    else if (this.tree.current.isForeign && hasAt(html, start, "<![cdata[")) this.takeCharacterData();
    else {
      this.at = find(html, GREATER, start, html.length) + 1;
      if (!hasAt(html, start, "<!doctype") && !hasAt(html, start, "</>"))
        this.tree.current.append(new Comment());
    }
  }

  private takeComment(): void {
    const html = this.html;
    const start = this.at;
    let end = start + 3;
    do end = find(html, GREATER, end + 1, html.length);
    while (
      end < html.length &&
      !(codeAt(html, end - 1) === DASH && codeAt(html, end - 2) === DASH) &&
      !(end >= start + 7 && hasAt(html, end - 3, "--!"))
    );
    this.at = end + 1;
    this.tree.current.append(new Comment());
  }

  private takeCharacterData(): void {
    this.at += "<![cdata[".length;
    const end = this.html.indexOf("]]>", this.at);
    this.takeText(end < 0 ? this.html.length : end);
    this.at += "]]>".length;
  }

  private takeTag(isEndTag: bool): void {
    const start = this.at + (isEndTag ? 2 : 1);
    this.at = start;
    while (!endsName(this.peek(this.at))) this.at++;
    const tag = this.tree.tags.named(lowerSlice(this.html, start, this.at));
    const attributes = this.takeAttributes();
    // A tag that never ends is dropped.
    if (this.peek(this.at++) === END) return;
    if (isEndTag) this.tree.close(tag);
    else this.open(tag, attributes);
  }

  private open(tag: Tag, attributes: Attribute | null): void {
    const html = this.html;
    const isRaw = tag.is(RAW) && !this.tree.current.isForeign;
    this.tree.open(tag, attributes, codeAt(html, this.at - 2) === SLASH);
    if (isRaw)
      this.takeText(tag.name === "plaintext" ? html.length : findTag(html, `</${tag.name}`, this.at));
  }

  private takeAttributes(): Attribute | null {
    let first: Attribute | null = null;
    let last: Attribute | null = null;
    for (let code = this.peek(this.at); code !== GREATER && code !== END; code = this.peek(this.at)) {
      const start = this.at++;
      if (isSpace(code) || code === SLASH) continue;
      while (!endsName(this.peek(this.at)) && this.peek(this.at) !== EQUALS) this.at++;
      const attribute = new Attribute(this.html, start, this.at);
      this.skipSpaces();
      if (this.peek(this.at) === EQUALS) this.takeValue(attribute);
      if (last) last.next = attribute;
      else first = attribute;
      last = attribute;
    }
    return first;
  }

  private takeValue(attribute: Attribute): void {
    this.at++;
    this.skipSpaces();
    let code = this.peek(this.at);
    if (code === QUOTE || code === APOSTROPHE) {
      attribute.start = this.at + 1;
      attribute.end = find(this.html, code, attribute.start, this.html.length);
      this.at = attribute.end + 1;
      return;
    }
    attribute.start = this.at;
    while (!isSpace(code) && code !== GREATER && code !== END) code = this.peek(++this.at);
    attribute.end = this.at;
  }

  private skipSpaces(): void {
    while (isSpace(this.peek(this.at))) this.at++;
  }
}
