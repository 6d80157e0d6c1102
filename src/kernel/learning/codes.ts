// Numbers that the kernel and `src/classifier/default` share. Both compile this file.

/** Of one view. Real mail has a tenth as many, and any more are left out. */
export const MAX_SLOTS = 32_768;
export const COUNTS_WIDTH = 2;
export const BELIEFS_WIDTH = 4;
