// Providers write into a message where they filed it. A model that learns folders would learn that and nothing
// else. No list of such stamps is whole, so they are found by how well they tell the folders apart.

import { COUNTS_WIDTH } from "../../kernel/learning/codes.ts";
import { END_OF_MARKS } from "../../kernel/tokens/codes.ts";
import { type Excerpt, type Header, headerValue } from "../../mail/excerpt.ts";
import { hashText } from "../hash.ts";
import { marksOf } from "./header-tokens.ts";
import { count, type Sign, totalsOf } from "./learner.ts";
import type { LearningKernel } from "./learning-kernel.ts";

const ROWS = 2 ** 16;
export const STAMPS_LENGTH = COUNTS_WIDTH * ROWS + 2;
const MIN_OF_EACH = 3;
/** Real spam is too varied for any mark to be in so much more of one folder's mail than of the other's. */
const STAMP_GAP = 0.6;
/** Runs of letters, or of signs, with the space before them. */
const PIECE = /\s*(?:[\p{L}\p{N}]+|[^\p{L}\p{N}\s]+)/gu;
const MAX_TAG_PIECES = 8;

interface Marks {
  excerpt: Excerpt;
  /** Of the subject. */
  pieces: string[];
  /** How many tags each end of the subject might have. */
  tags: number;
  /** A group for each tag at the start, for each at the end, and for each header. `END_OF_MARKS` follows each. */
  rows: Int32Array;
}

export class Stamps {
  /** A message is often stripped and then counted. */
  #latest: Marks | undefined;

  constructor(
    private readonly kernel: LearningKernel,
    private readonly table: Float32Array,
  ) {}

  /** For a message whose label is its folder's. */
  count(excerpt: Excerpt, sign: Sign): void {
    const rows = new Set(this.#rowsOf(excerpt).rows);
    rows.delete(END_OF_MARKS);
    count(this.kernel, this.table, COUNTS_WIDTH, Int32Array.from(rows), sign);
  }

  /** The message without its stamped headers, and without a stamp at either end of its subject. */
  strip(excerpt: Excerpt): Excerpt {
    const { kernel, table } = this;
    const { ham, spam } = totalsOf(table);
    if (Math.min(ham, spam) < MIN_OF_EACH) return excerpt;
    const { rows, pieces, tags } = this.#rowsOf(excerpt);
    kernel.exports.widestGaps(table.byteOffset, kernel.load(rows), ham, spam);
    const isStamp = (gap: number): boolean => gap > STAMP_GAP;
    const tagsUpTo = (first: number): number =>
      kernel.shares.subarray(first, first + tags).findLastIndex(isStamp) + 1;
    const [start, end] = [tagsUpTo(0), tagsUpTo(tags)];
    const headers = excerpt.headers.filter((_, index) => !isStamp(kernel.shares[2 * tags + index] as number));
    if (start + end === 0) return headers.length < excerpt.headers.length ? { ...excerpt, headers } : excerpt;
    const subject = pieces
      .slice(start, pieces.length - end)
      .join("")
      .trim();
    const untagged = ([name, value]: Header): Header => [name, /^subject$/i.test(name) ? subject : value];
    return { ...excerpt, headers: headers.map(untagged) };
  }

  #rowsOf(excerpt: Excerpt): Marks {
    if (this.#latest?.excerpt === excerpt) return this.#latest;
    const pieces = headerValue(excerpt, "subject").match(PIECE) ?? [];
    const ofTags = [...rowsOfTags(pieces, "start"), ...rowsOfTags(pieces.toReversed(), "end")];
    const ofHeaders = marksOf(excerpt.headers, ROWS);
    const rows = new Int32Array(2 * ofTags.length + ofHeaders.length).fill(END_OF_MARKS);
    for (let index = 0; index < ofTags.length; index++) rows[2 * index] = ofTags[index] as number;
    rows.set(ofHeaders, 2 * ofTags.length);
    this.#latest = { excerpt, pieces, tags: ofTags.length / 2, rows };
    return this.#latest;
  }
}

/** A row for the first piece, for the first two, and so on. A tag may hold a score, so all numbers are alike. */
function rowsOfTags(pieces: readonly string[], side: "start" | "end"): number[] {
  let hash = hashText(side);
  return pieces.slice(0, MAX_TAG_PIECES).map((piece) => {
    hash = hashText(piece.replace(/\d+/g, "0"), hash);
    return (hash >>> 8) % ROWS;
  });
}
