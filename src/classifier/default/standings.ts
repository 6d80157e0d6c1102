import { hashText } from "../hash.ts";
import type { Lesson } from "../method.ts";

const ROWS = 2 ** 15;
/** A row holds the rest of an address's hash, and its standing. A newer address takes an older one's row. */
export const STANDINGS_LENGTH = 2 * ROWS;
const DISPUTED = -1;
const ANSWERS_TO_REFUSE = 2;

/**
 * - `refused`: the user called their last two messages spam.
 * - `reported`: they called the last one spam.
 * - `disputed`: a folder's label for their mail was doubted, and the user has not settled it.
 */
export type Standing = "refused" | "reported" | "disputed" | undefined;

/** What was last said of each sender, which their longer history must not outweigh. */
export class Standings {
  constructor(private readonly rows: Float32Array) {}

  of(address: string): Standing {
    const standing = this.#read(address);
    if (standing === DISPUTED) return "disputed";
    if (standing === 0) return undefined;
    return standing >= ANSWERS_TO_REFUSE ? "refused" : "reported";
  }

  note(address: string, { label, presumed, doubted }: Lesson): void {
    const earlier = this.#read(address);
    if (!presumed) this.#write(address, label === "spam" ? Math.max(0, earlier) + 1 : 0, earlier);
    else if (doubted && earlier === 0) this.#write(address, DISPUTED, earlier);
  }

  #read(address: string): number {
    const [at, check] = placeOf(address);
    return this.rows[at] === check ? (this.rows[at + 1] as number) : 0;
  }

  #write(address: string, standing: number, earlier: number): void {
    const [at, check] = placeOf(address);
    if (standing !== earlier) this.rows.set([check, standing], at);
  }
}

function placeOf(address: string): [at: number, check: number] {
  const hash = hashText(address) >>> 0;
  return [2 * (hash % ROWS), Math.floor(hash / ROWS)];
}
