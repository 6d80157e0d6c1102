import type { Sign } from "./learner.ts";

const MAX_PRECEDENTS = 128;
/** A message is recognised by its rarest tokens, which a shared footer or template cannot supply. */
const MARKS = 24;
const NO_MARK = -1;
/** Each row holds the sign (0 if the row is free), the sender's slot, the size and score of a sampled text, and the marks. */
const SIZE = 2;
const SCORE = 3;
const HEAD = 4;
const ROW = HEAD + MARKS;
const ANY_SIZE = 0;
/** A sampled text's copies have as many tokens, give or take this share. */
const SIZE_TOLERANCE = 0.15;
/** A new sender alone moves the starter this far. */
const SCORE_TOLERANCE = 2.5;
export const NO_SENDER = -1;
export const PRECEDENTS_LENGTH = MAX_PRECEDENTS * ROW;

export interface Precedent {
  sign: Sign;
  sender: number;
}

/** The latest answers that overruled a sure verdict, kept so that near copies follow them at once. */
export class Precedents {
  constructor(
    private readonly rows: Float32Array,
    /** For each signature of a text, its answers of spam less those of ham. */
    private readonly tallies: Float32Array,
  ) {}

  /** Counts an answer, and says whether earlier answers for near copies clearly outvote it. */
  countAnswer(slots: Int32Array, sign: Sign): boolean {
    // Near copies nearly always share their few lowest slots.
    const lowest = slots.toSorted().subarray(0, 3);
    const signature =
      (lowest.reduce((hash, slot) => Math.imul(hash ^ slot, 0x9e3779b1), 1) >>> 14) % this.tallies.length;
    const earlier = this.tallies[signature] as number;
    this.tallies[signature] = earlier + sign;
    return sign * earlier <= -2;
  }

  /** With no marks it matches no message, and only notes the answer about the sender. */
  add({ sign, sender }: Precedent, rarestFirst: Int32Array): void {
    this.rows.copyWithin(ROW, 0).fill(NO_MARK, 0, ROW);
    this.rows.set([sign, sender, ANY_SIZE, 0, ...rarestFirst.slice(0, MARKS)]);
  }

  /** For a model too new to tell rare tokens from a footer. A copy must match all through, in size and in score. */
  addSample(sign: Sign, slots: Int32Array, score: number): void {
    if (slots.length < MARKS) return;
    this.add({ sign, sender: NO_SENDER }, slots.toSorted());
    this.rows.set([slots.length, score], SIZE);
  }

  /** The latest precedent with over two thirds of its marks among these slots. */
  find(slots: Int32Array, score: number): Precedent | undefined {
    const { rows } = this;
    if (rows[0] === 0) return undefined;
    for (let row = 0; rows[row]; row += ROW) {
      if (rows[row + SIZE] !== ANY_SIZE && !this.#fitsSample(row, slots.length, score)) continue;
      let lead = 0;
      // Nearly every row is ruled out by its first few marks.
      for (let at = row + HEAD; at < row + ROW && rows[at] !== NO_MARK && lead > -12; at++) {
        lead += slots.includes(rows[at] as number) ? 1 : -2;
      }
      if (lead > 0) return { sign: rows[row] as Sign, sender: rows[row + 1] as number };
    }
    return undefined;
  }

  #fitsSample(row: number, size: number, score: number): boolean {
    const { rows } = this;
    return (
      Math.abs(size - (rows[row + SIZE] as number)) <= SIZE_TOLERANCE * size &&
      (rows[row] as Sign) * ((rows[row + SCORE] as number) - score) <= SCORE_TOLERANCE
    );
  }

  has({ sign, sender }: Precedent): boolean {
    for (let row = 0; this.rows[row]; row += ROW) {
      if (this.rows[row] === sign && this.rows[row + 1] === sender) return true;
    }
    return false;
  }
}
