import binary from "../../kernel/built/tokens.json";
import { compile, Kernel, type Pointer } from "../../mail/kernel.ts";
import { describe } from "./characters.ts";

/** `src/kernel/tokens/index.ts` says what each does. */
interface Exports {
  spell(wanted: boolean): void;
  newNumbers(length: number): Pointer;
  newFeatures(): Pointer;
  readWords(text: Pointer, limit: number): Pointer;
  readTokens(list: Pointer): Pointer;
  readTriples(text: Pointer): Pointer;
  hashesOf(words: Pointer): Pointer;
  add(features: Pointer, context: Pointer, words: Pointer, pairs: boolean, limit: number): void;
  distinctSlots(features: Pointer): Pointer;
  namesIn(features: Pointer): Pointer;
  readHeaders(names: Pointer, values: Pointer, plainValues: Pointer): Pointer;
  addHeaders(headers: Pointer, author: Pointer, route: Pointer): void;
  marksOf(headers: Pointer, rows: number): Pointer;
  slotsOfPassage(frame: Pointer, text: Pointer, start: number, end: number, pairs: boolean): Pointer;
  fluencyIn(subject: Pointer, text: Pointer, start: number, end: number): number;
  withoutSalad(text: Pointer): Pointer;
  shapeOf(text: Pointer, limit: number, isRough: boolean): Pointer;
}

export const NO_LIMIT = 2 ** 31 - 1;

export class TokensKernel extends Kernel<Exports> {
  /** No pointer outlives the next call. With `isSpelled` tokens get their names, which triples the work. */
  static cleared(isSpelled = false): TokensKernel {
    shared ??= new TokensKernel();
    shared.exports.forget();
    shared.exports.spell(isSpelled);
    return shared;
  }

  private constructor() {
    super(compile(binary), { describe });
    this.exports.keep();
  }

  /** Each text ends with a NUL, so none may hold one. */
  sendList(texts: readonly string[]): Pointer {
    return this.send(listOf(texts));
  }

  sendNumbers(numbers: Int32Array): Pointer {
    const array = this.exports.newNumbers(numbers.length);
    this.#viewOf(array).set(numbers);
    return array;
  }

  receiveNumbers(array: Pointer): Int32Array {
    return this.#viewOf(array).slice();
  }

  /** The first words of a text in any script, in lower case. */
  words(text: string, limit = NO_LIMIT): Pointer {
    return this.exports.readWords(this.send(text.toLowerCase()), limit);
  }

  /** Of the kernel's `Numbers`. */
  #viewOf(array: Pointer): Int32Array {
    const { cells } = this;
    const start = (cells[array / 4] as number) / 4;
    return cells.subarray(start, start + (cells[array / 4 + 1] as number));
  }
}

let shared: TokensKernel | undefined;

export function listOf(texts: readonly string[]): string {
  let list = "";
  for (let index = 0; index < texts.length; index++) {
    const text = texts[index] as string;
    list += `${text.includes("\0") ? text.replaceAll("\0", "\ufffd") : text}\0`;
  }
  return list;
}
