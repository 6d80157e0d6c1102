import { SLOT_BITS } from "../../kernel/tokens/codes.ts";
import type { Pointer } from "../../mail/kernel.ts";
import { NO_LIMIT, type TokensKernel } from "./tokens-kernel.ts";

/** Tokens are hashed into a table of this size, so a model has a fixed size and is saved as one array. */
export const SLOT_COUNT = 2 ** SLOT_BITS;

/** The tokens of one view of a message, which the kernel keeps as table slots. */
export class Features {
  readonly pointer: Pointer;

  constructor(readonly kernel: TokensKernel) {
    this.pointer = kernel.exports.newFeatures();
  }

  /** Adds the first words and, with `pairs`, each pair of neighbours. */
  addWords(context: string, words: Pointer, pairs = false, limit = NO_LIMIT): void {
    this.kernel.exports.add(this.pointer, this.kernel.send(context), words, pairs, limit);
  }

  /** Adds each token whole. */
  addTokens(context: string, tokens: readonly string[]): void {
    if (tokens.length > 0)
      this.addWords(context, this.kernel.exports.readTokens(this.kernel.sendList(tokens)));
  }

  /** Adds each run of three characters. */
  addTriples(context: string, text: string): void {
    this.addWords(context, this.kernel.exports.readTriples(this.kernel.send(text.replaceAll("\0", " "))));
  }

  /** Each slot once, in order of first appearance. */
  distinctSlots(): Int32Array {
    return this.kernel.receiveNumbers(this.kernel.exports.distinctSlots(this.pointer));
  }

  /** The readable token in each slot, if the kernel was told to spell them. */
  names(): Map<number, string> {
    const slots = this.distinctSlots();
    const names = this.kernel.receive(this.kernel.exports.namesIn(this.pointer)).split("\0");
    return new Map(Array.from(slots, (slot, index) => [slot, names[index] as string]));
  }
}
