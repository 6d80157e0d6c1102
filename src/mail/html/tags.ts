const tagSet = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

/** These style text without interrupting it. */
export const INLINE_TAGS = tagSet(`a abbr acronym b bdi bdo big blink cite code data del dfn em font i ins kbd
  label mark nobr s samp small span strike strong sub sup time tt u var wbr`);

/** These separate words on screen. A tag in neither set is unknown. */
export const BLOCK_TAGS = tagSet(`address area article aside audio base blockquote body br button caption
  center col colgroup dd details dir div dl dt embed fieldset figcaption figure footer form frame frameset h1 h2
  h3 h4 h5 h6 head header hr html iframe img input legend li link main map marquee menu meta nav noscript object
  ol option p picture pre script section select source style summary svg table tbody td template textarea tfoot
  th thead title tr ul video`);

/** Thunderbird never shows the content of these. */
export const UNSEEN_TAGS = tagSet("script style template title iframe");

/** These are not shown unless they are open. */
export const FOLDED_TAGS = tagSet("datalist dialog noembed noframes rp");

export const TABLE_TAGS = tagSet("table tbody td tfoot th thead tr");

/** These obey `bgcolor` and `background`. */
export const BACKDROP_TAGS: ReadonlySet<string> = new Set([...TABLE_TAGS, "body", "marquee"]);
