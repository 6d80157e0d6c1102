// Providers write into a message where they filed it. A model that learns folders would learn that and nothing
// else. No list of such stamps is whole, so they are found by how well they tell the folders apart.

import { type Excerpt, type Header, headerValue } from "../../mail/excerpt.ts";
import { hashText } from "../hash.ts";
import { marksOf } from "./header-tokens.ts";
import { count, type Sign, totalsOf } from "./learner.ts";

const ROWS = 2 ** 16;
export const STAMPS_LENGTH = 2 * ROWS + 2;
const MIN_OF_EACH = 3;
/** Real spam is too varied for any mark to be in so much more of one folder's mail than of the other's. */
const STAMP_GAP = 0.6;
/** Runs of letters, or of signs, with the space before them. */
const PIECE = /\s*(?:[\p{L}\p{N}]+|[^\p{L}\p{N}\s]+)/gu;
const MAX_TAG_PIECES = 8;

export class Stamps {
  constructor(private readonly table: Float32Array) {}

  /** For a message whose label is its folder's. */
  count(excerpt: Excerpt, sign: Sign): void {
    const pieces = piecesOf(excerpt);
    const rows = new Set([...rowsOfTags(pieces, "start"), ...rowsOfTags(pieces.toReversed(), "end")]);
    for (const [name, value] of excerpt.headers)
      for (const slot of marksOf(name, value)) rows.add(slot % ROWS);
    count(this.table, 2, [...rows], sign);
  }

  /** The message without its stamped headers, and without a stamp at either end of its subject. */
  strip(excerpt: Excerpt): Excerpt {
    const { table } = this;
    const { ham, spam } = totalsOf(table);
    if (Math.min(ham, spam) < MIN_OF_EACH) return excerpt;
    const isStamp = (slot: number): boolean => {
      const at = 2 * (slot % ROWS);
      const inHam = (table[at] as number) / ham;
      const inSpam = (table[at + 1] as number) / spam;
      return Math.abs(inSpam - inHam) > STAMP_GAP;
    };
    const headers = excerpt.headers.filter(([name, value]) => !marksOf(name, value).some(isStamp));
    const pieces = piecesOf(excerpt);
    const start = rowsOfTags(pieces, "start").findLastIndex(isStamp) + 1;
    const end = rowsOfTags(pieces.toReversed(), "end").findLastIndex(isStamp) + 1;
    if (start + end === 0) return headers.length < excerpt.headers.length ? { ...excerpt, headers } : excerpt;
    const subject = pieces
      .slice(start, pieces.length - end)
      .join("")
      .trim();
    const untagged = ([name, value]: Header): Header => [name, /^subject$/i.test(name) ? subject : value];
    return { ...excerpt, headers: headers.map(untagged) };
  }
}

function piecesOf(excerpt: Excerpt): string[] {
  return headerValue(excerpt, "subject").match(PIECE) ?? [];
}

/** A row for the first piece, for the first two, and so on. A tag may hold a score, so all numbers are alike. */
function rowsOfTags(pieces: readonly string[], side: "start" | "end"): number[] {
  let hash = hashText(side);
  return pieces.slice(0, MAX_TAG_PIECES).map((piece) => {
    hash = hashText(piece.replace(/\d+/g, "0"), hash);
    return (hash >>> 8) % ROWS;
  });
}
