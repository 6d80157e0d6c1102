// Numbers that cross between the kernel and `src/classifier/default`. Both compile this file.

export const SLOT_BITS = 18;

/** What a character is to a word. The kernel asks once for each. */
export const LETTER = 1;
/** Where a script has no spaces each character stands as a word, and word pairs recover its vocabulary. */
export const UNSPACED = 2;
/** A sign that is a word by itself. */
export const ALONE = 3;
/** Part of a word only between letters, as in "don't" and "shop.example". */
export const JOINER = 4;
export const SPACE = 5;
export const WORD_KINDS = 7;
/** What it is to a shape, added to the above. */
export const SMALL = 8;
export const CAPITAL = 16;
export const ANY_LETTER = 32;

/** The first character of each header's name, as it is sent. */
export const ROUTE_HEADER = 0x31;
export const AUTHOR_HEADER = 0x32;
export const VERDICT_HEADER = 0x33;

/** Follows the marks of each header. */
export const END_OF_MARKS = -1;
