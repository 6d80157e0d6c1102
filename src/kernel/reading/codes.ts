// Numbers that cross between the kernel and `src/mail/html`. Both compile this file.

/** An appearance crosses as its number times `APPEARANCE_STEP`, plus those of these that hold. */
export const HIDDEN = 1;
export const REMOVED = 2;
export const REVERSED = 4;
export const APPEARANCE_STEP = 8;

export const INLINE_DISPLAY = 0;
export const BLOCK_DISPLAY = 1;
export const TABLE_DISPLAY = 2;

/** What can stand between two texts. */
export const BLOCK_GAP = 1;
export const UNKNOWN_TAG_GAP = 2;
export const REMOVED_GAP = 4;
export const COMMENT_GAP = 8;

export const NO_LINK = -1;
/** For a selector that says no more than its key does. */
export const BY_KEY_ALONE = -1;
