// A transport-triggered machine. Its only instruction copies the word at the address in the high byte to the
// address in the low byte.

import type { Label } from "../../method.ts";

export const PROGRAM_LENGTH = 512;
/** A program that has not answered by then never does. It cannot read more bytes than this either. */
export const STEP_BUDGET = 512;

/**
 * Only an address's low four bits choose the port, so each port has sixteen addresses; with one each, a random
 * program hardly ever touches one. The 64 addresses left over are the program's own words.
 */
const PORT_MASK = 15;
const INPUT = 0;
const A = 1;
const B = 2;
const SUM = 3;
const DIFFERENCE = 4;
const PRODUCT = 5;
const QUOTIENT = 6;
const REMAINDER = 7;
const GREATER = 8;
const EQUAL = 9;
const COUNTER = 10;
const OUTPUT = 11;

const memory = new Uint16Array(PROGRAM_LENGTH);

/** The first word that the program writes to the output, if it does. */
export function run(program: Uint16Array, message: Uint8Array): number | undefined {
  memory.set(program);
  let counter = 0;
  let bytesRead = 0;
  let a = 0;
  let b = 0;
  const read = (address: number): number => {
    switch (address & PORT_MASK) {
      case INPUT:
        return bytesRead < message.length ? (message[bytesRead++] ?? 0) : 0;
      case A:
        return a;
      case B:
        return b;
      case SUM:
        return a + b;
      case DIFFERENCE:
        return a - b;
      case PRODUCT:
        return Math.imul(a, b);
      case QUOTIENT:
        return b && Math.floor(a / b);
      case REMAINDER:
        return b && a % b;
      case GREATER:
        return a > b ? 1 : 0;
      case EQUAL:
        return a === b ? 1 : 0;
      case COUNTER:
        return counter;
      default:
        return memory[address] ?? 0;
    }
  };
  for (let step = 0; step < STEP_BUDGET; step++) {
    const instruction = memory[counter] ?? 0;
    counter = (counter + 1) % PROGRAM_LENGTH;
    const word = read(instruction >> 8) & 0xffff;
    const port = instruction & PORT_MASK;
    if (port === OUTPUT) return word;
    if (port === A) a = word;
    else if (port === B) b = word;
    else if (port === COUNTER) counter = word % PROGRAM_LENGTH;
    else if (port > OUTPUT) memory[instruction & 0xff] = word;
  }
  return undefined;
}

/** Zero means ham, and any other word spam. */
export function answerOf(program: Uint16Array, message: Uint8Array): Label | undefined {
  const word = run(program, message);
  if (word === undefined) return undefined;
  return word === 0 ? "ham" : "spam";
}
