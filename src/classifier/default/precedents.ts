import type { Sign } from "./learner.ts";

const MAX_PRECEDENTS = 128;
/** A message is recognised by its rarest tokens, which a shared footer or template cannot supply. */
const MARKS = 24;
const NO_MARK = -1;
/** Each row holds the sign (0 if the row is free), the sender's slot, and the marks. */
const ROW = 2 + MARKS;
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
  countAnswer(slots: readonly number[], sign: Sign): boolean {
    // Near copies nearly always share their few lowest slots.
    const lowest = new Int32Array(slots).sort().subarray(0, 3);
    const signature =
      (lowest.reduce((hash, slot) => Math.imul(hash ^ slot, 0x9e3779b1), 1) >>> 14) % this.tallies.length;
    const earlier = this.tallies[signature] as number;
    this.tallies[signature] = earlier + sign;
    return sign * earlier <= -2;
  }

  /** With no marks it matches no message, and only notes the answer about the sender. */
  add({ sign, sender }: Precedent, rarestFirst: readonly number[]): void {
    this.rows.copyWithin(ROW, 0).fill(NO_MARK, 0, ROW);
    this.rows.set([sign, sender, ...rarestFirst.slice(0, MARKS)]);
  }

  /** The latest precedent with over two thirds of its marks among these slots. */
  find(slots: readonly number[]): Precedent | undefined {
    const { rows } = this;
    if (rows[0] === 0) return undefined;
    const present = new Set(slots);
    for (let row = 0; rows[row]; row += ROW) {
      let lead = 0;
      // Nearly every row is ruled out by its first few marks.
      for (let at = row + 2; at < row + ROW && rows[at] !== NO_MARK && lead > -12; at++) {
        lead += present.has(rows[at] as number) ? 1 : -2;
      }
      if (lead > 0) return { sign: rows[row] as Sign, sender: rows[row + 1] as number };
    }
    return undefined;
  }

  has({ sign, sender }: Precedent): boolean {
    for (let row = 0; this.rows[row]; row += ROW) {
      if (this.rows[row] === sign && this.rows[row + 1] === sender) return true;
    }
    return false;
  }
}
