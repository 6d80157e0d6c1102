/** Parsing time grows with size. Shown parts that together exceed this lose their padding. */
export const MAX_TEXT_BYTES = 500_000;
/** Of a longer header block, the top is read, and the headers that a mail program shows or obeys. */
export const MAX_HEADER_BYTES = 256_000;
/** Lines that may start a part. What follows the last is read as one part. */
export const MAX_DELIMITERS = 100_000;
/** Parts nested deeper than this are read side by side. */
export const MAX_PART_DEPTH = 100;
/** An encoded message, or a multipart with a wrong boundary, takes a pass of its own. */
export const MAX_INNER_PARSES = 3;
export const MAX_TEXT_PARTS = 100;
/** Each open tag takes room on the stack. */
export const MAX_HTML_DEPTH = 1000;
/** Of all a message's style sheets together. */
export const MAX_STYLE_LENGTH = 200_000;
/** A few selectors can be made to visit every element again and again. */
export const MAX_SELECTOR_STEPS = 500_000;
/** Longer values are pictures or padding, and variables that name each other can grow without end. */
export const MAX_STYLE_VALUE_LENGTH = 300;

// The rest bound an excerpt, and so the size of the database and the time to score.
export const MAX_HEADERS = 120;
export const MAX_HEADER_LENGTH = 400;
/** The longest that SMTP carries. */
export const MAX_ADDRESS_LENGTH = 254;
/** In Reply-To, and in To. */
export const MAX_ADDRESSES = 5;
export const MAX_HOPS = 8;
export const MAX_REPORTS = 10;
/** In one report, for each method. */
export const MAX_CHECKS = 5;
export const MAX_TEXT_LENGTH = 6000;
export const MAX_HIDDEN_LENGTH = 600;
export const MAX_LINKS = 30;
/** The links from which those are chosen. */
export const MAX_LINKS_SEEN = 1000;
export const MAX_NAME_LENGTH = 120;
export const MAX_MARKUP_FACTS = 80;
export const MAX_ATTACHMENTS = 20;
