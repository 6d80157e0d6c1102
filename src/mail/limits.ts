/** Parsing time grows with size, and no mail needs more than this once its attachments are shortened. */
export const MAX_PARSED_BYTES = 2_000_000;
/** A header block beyond this would leave no room for the body. */
export const MAX_HEADER_BYTES = 256_000;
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
