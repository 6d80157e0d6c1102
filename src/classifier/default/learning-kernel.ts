import { once } from "es-toolkit";
import binary from "../../kernel/built/learning.json";
import { MAX_SLOTS } from "../../kernel/learning/codes.ts";
import { compile, type Pointer } from "../../mail/kernel.ts";

/** `src/kernel/learning` says what each does. `length` is that of the slots last given to `load`. */
interface Exports {
  memory: WebAssembly.Memory;
  placeOfSlots(): Pointer;
  placeOfShares(): Pointer;
  count(table: Pointer, length: number, width: number, column: number): void;
  voteByCounts(table: Pointer, length: number, imbalance: number): number;
  voteByBeliefs(table: Pointer, length: number, imbalance: number): number;
  shiftBeliefs(table: Pointer, length: number, wanted: number, noise: number): void;
  voteByLevels(levels: Pointer, length: number, weights: Pointer, factor: number): number;
  widestGaps(table: Pointer, length: number, allHam: number, allSpam: number): void;
}

const PAGE_BYTES = 65_536;
const module = once(() => compile(binary));

/** The arithmetic over slots, with a memory of its own for the tables that it works on. That memory never moves. */
export class LearningKernel {
  readonly exports = new WebAssembly.Instance(module(), {}).exports as unknown as Exports;
  /** Where the room for tables starts. */
  readonly start: Pointer;
  readonly memory: ArrayBuffer;
  /** After a vote, each slot's part of it. */
  readonly shares: Float64Array;
  readonly #slots: Int32Array;

  constructor(tableBytes: number) {
    this.start = this.exports.memory.grow(Math.ceil(tableBytes / PAGE_BYTES)) * PAGE_BYTES;
    this.memory = this.exports.memory.buffer;
    this.shares = new Float64Array(this.memory, this.exports.placeOfShares(), MAX_SLOTS);
    this.#slots = new Int32Array(this.memory, this.exports.placeOfSlots(), MAX_SLOTS);
  }

  /** Gives how many of them the next call will work on. */
  load(slots: Int32Array): number {
    this.#slots.set(slots.length > MAX_SLOTS ? slots.subarray(0, MAX_SLOTS) : slots);
    return Math.min(slots.length, MAX_SLOTS);
  }
}
