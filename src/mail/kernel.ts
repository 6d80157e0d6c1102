import { strToU8 } from "fflate";

/** The place of something in a kernel's memory, or 0 for null. */
export type Pointer = number;

/** Of each kernel that takes text. `src/kernel/text.ts` says what each does. */
export interface CommonExports {
  memory: WebAssembly.Memory;
  reserve(bytes: number): Pointer;
  received(bytes: number, length: number): Pointer;
  keep(): void;
  forget(): void;
}

const MAX_BYTES_A_CHARACTER = 3;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-16le", { ignoreBOM: true });

export function compile(base64: string): WebAssembly.Module {
  return new WebAssembly.Module(strToU8(atob(base64), true));
}

/** A running kernel. Its memory can move at any call, so no view of it may be kept. */
export class Kernel<Exports> {
  readonly exports: Exports & CommonExports;
  #cells = new Int32Array();

  constructor(module: WebAssembly.Module, host: Record<string, (...values: number[]) => unknown>) {
    this.exports = new WebAssembly.Instance(module, { host }).exports as Exports & CommonExports;
  }

  get memory(): ArrayBuffer {
    return this.cells.buffer;
  }

  /** All of the memory. */
  protected get cells(): Int32Array<ArrayBuffer> {
    // When the memory moves, its old views are emptied.
    if (this.#cells.length === 0) this.#cells = new Int32Array(this.exports.memory.buffer);
    return this.#cells;
  }

  /** The copy has the same length, so places in it hold on both sides. */
  send(text: string): Pointer {
    const room = MAX_BYTES_A_CHARACTER * text.length;
    const inbox = this.exports.reserve(room);
    const { written } = encoder.encodeInto(text, new Uint8Array(this.memory, inbox, room));
    return this.exports.received(written, text.length);
  }

  receive(text: Pointer): string {
    // AssemblyScript keeps an object's size just before it.
    return decoder.decode(new Uint8Array(this.memory, text, this.cells[text / 4 - 1]));
  }
}
