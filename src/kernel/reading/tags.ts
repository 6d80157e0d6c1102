/** These style text without interrupting it. */
export const INLINE = 1;
/** These separate words on screen. A tag that is neither is unknown. */
export const BLOCK = 2;
/** Thunderbird never shows the content of these. */
export const UNSEEN = 4;
/** These are not shown unless they are open. */
export const FOLDED = 8;
export const TABLE = 16;
/** These obey `bgcolor` and `background`. */
export const BACKDROP = 32;
export const VOID = 64;
/** No tag counts inside these. */
export const RAW = 128;
export const FOREIGN = 256;
/** Inside a foreign element, these hold HTML again. */
export const NATIVE = 512;
export const CLICKABLE = 1024;

export class Tag {
  traits: i32 = 0;
  /** The elements that end where this one starts. */
  closes: Tag[] | null = null;
  /** How many of these are open, so that a stray end tag costs no search. */
  open: i32 = 0;

  constructor(readonly name: string) {}

  is(trait: i32): bool {
    return (this.traits & trait) !== 0;
  }
}

const known = new Map<string, Tag>();

function tagsNamed(names: string): Tag[] {
  return names
    .replaceAll("\n ", "")
    .split(" ")
    .map<Tag>((name: string): Tag => {
      if (!known.has(name)) known.set(name, new Tag(name));
      return known.get(name);
    });
}

function define(trait: i32, names: string): void {
  const tags = tagsNamed(names);
  for (let index = 0; index < tags.length; index++) tags[index].traits |= trait;
}

function defineClosing(openers: string, closed: string): void {
  const tags = tagsNamed(openers);
  for (let index = 0; index < tags.length; index++) tags[index].closes = tagsNamed(closed);
}

define(
  INLINE,
  `a abbr acronym b bdi bdo big blink cite code data del dfn em font i ins kbd label mark nobr s samp small span
  strike strong sub sup time tt u var wbr`,
);
define(
  BLOCK,
  `address area article aside audio base blockquote body br button caption center col colgroup dd details dir div
  dl dt embed fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hr html iframe img
  input legend li link main map marquee menu meta nav noscript object ol option p picture pre script section select
  source style summary svg table tbody td template textarea tfoot th thead title tr ul video`,
);
define(UNSEEN, "script style template title iframe");
define(FOLDED, "datalist dialog noembed noframes rp");
define(TABLE | BACKDROP, "table tbody td tfoot th thead tr");
define(BACKDROP, "body marquee");
define(VOID, "area base basefont br col command embed frame hr img input isindex keygen link meta param");
define(VOID, "source track wbr");
define(RAW, "script style title textarea xmp iframe noembed noframes plaintext");
define(FOREIGN, "math svg");
define(NATIVE, "mi mo mn ms mtext annotation-xml foreignobject desc title");
define(CLICKABLE, "a area form");

defineClosing("tr", "tr th td");
defineClosing("th", "th");
defineClosing("td", "thead th td");
defineClosing("tbody tfoot", "thead tbody");
defineClosing("body", "head link script");
defineClosing("a", "a");
defineClosing("li", "li");
defineClosing("dd dt", "dd dt");
defineClosing("rt rp", "rt rp");
defineClosing("option", "option");
defineClosing("optgroup", "optgroup option");
defineClosing("h1 h2 h3 h4 h5 h6", "h1 h2 h3 h4 h5 h6 p");
defineClosing(
  "select input output button datalist textarea",
  "input option optgroup select button datalist textarea",
);
defineClosing(
  "p address article aside blockquote details div dl fieldset figcaption figure footer form header hr main nav ol",
  "p",
);
defineClosing("pre section table ul", "p");
known.set("image", known.get("img"));

/** The tags of one page. */
export class Tags {
  private unknown: Map<string, Tag> = new Map();

  named(name: string): Tag {
    if (known.has(name)) return known.get(name);
    if (!this.unknown.has(name)) this.unknown.set(name, new Tag(name));
    return this.unknown.get(name);
  }
}
