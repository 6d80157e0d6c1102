/** Parsing time grows with size. Text parts that together exceed this lose their padding. */
export const MAX_TEXT_BYTES = 500_000;
/** With the parts' headers. A body that is still larger is parsed without its nesting. */
export const MAX_PARSED_BYTES = 2 * MAX_TEXT_BYTES;
/** Of a longer header block, only the headers that a mail program shows or obeys are read. */
export const MAX_HEADER_BYTES = 256_000;
/** Lines that may start a part. What follows the last is read as one part. */
export const MAX_DELIMITERS = 100_000;
/** The text parts read from a message whose structure is too large or too deep to parse. */
export const MAX_TEXT_PARTS = 100;
/** The HTML parser's time per tag grows with the number of open tags. */
export const MAX_HTML_DEPTH = 1000;

// The rest bound an excerpt, and so the size of the database and the time to score.
export const MAX_HEADERS = 120;
export const MAX_HEADER_LENGTH = 400;
export const MAX_TEXT_LENGTH = 6000;
export const MAX_HIDDEN_LENGTH = 600;
export const MAX_LINKS = 30;
export const MAX_NAME_LENGTH = 120;
export const MAX_MARKUP_FACTS = 80;
export const MAX_ATTACHMENTS = 20;
