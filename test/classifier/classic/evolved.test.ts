import { evolve } from "../../../src/classifier/classic/evolved/experiment.ts";
import { run } from "../../../src/classifier/classic/evolved/machine.ts";
import {
  addToSample,
  breed,
  countRight,
  fitnessOf,
  randomPopulation,
} from "../../../src/classifier/classic/evolved/population.ts";
import { several } from "../../support/sample-mail.ts";

const [INPUT, A, B, SUM, DIFFERENCE, PRODUCT, QUOTIENT, REMAINDER, GREATER, EQUAL, COUNTER, OUTPUT, WORD] =
  Array(13).keys();
const copy = (from, to) => from * 256 + to;
const IDLE = copy(A, A);
const programOf = (...words) => Uint16Array.from({ length: 512 }, (_, address) => words[address] ?? IDLE);
const bytes = (text) => new TextEncoder().encode(text);

test.each([
  [SUM, 17, 5, 22],
  [DIFFERENCE, 5, 17, 65_524],
  [PRODUCT, 17, 5, 85],
  [QUOTIENT, 17, 5, 3],
  [QUOTIENT, 17, 0, 0],
  [REMAINDER, 17, 5, 2],
  [REMAINDER, 17, 0, 0],
  [GREATER, 17, 5, 1],
  [GREATER, 5, 5, 0],
  [EQUAL, 5, 5, 1],
  [EQUAL, 17, 5, 0],
  [SUM + 0xf0, 17, 5, 22],
])("address %i with operands %i and %i reads %i", (address, a, b, expected) => {
  const program = programOf(copy(INPUT, A), copy(INPUT, B), copy(address, OUTPUT));
  expect(run(program, Uint8Array.of(a, b))).toBe(expected);
});

test("the input reads 0 past its end, and the first output halts", () => {
  expect(run(programOf(copy(INPUT, A), copy(INPUT, OUTPUT), copy(A, OUTPUT)), Uint8Array.of(7))).toBe(0);
});

test("writing the counter jumps", () => {
  const program = programOf(copy(INPUT, COUNTER), copy(A, OUTPUT));
  program[200] = copy(COUNTER, OUTPUT);
  expect(run(program, Uint8Array.of(200))).toBe(201);
});

test("a program can rewrite itself, for one run", () => {
  const program = programOf(copy(INPUT, WORD));
  // The byte, as an instruction, copies the input to the output.
  expect(run(program, Uint8Array.of(copy(INPUT, OUTPUT), 42))).toBe(42);
  expect(program[WORD]).toBe(IDLE);
});

test("a loop ends without an answer", () => {
  expect(run(programOf(copy(A, COUNTER)), bytes("x"))).toBeUndefined();
});

const messages = {
  ham: several(40, (index) => bytes(`re: item ${index}`)),
  spam: several(40, (index) => bytes(`WIN ${index} NOW`)),
};

function sampled() {
  const population = randomPopulation(1);
  population.candidates[0].program = programOf(copy(A, OUTPUT));
  for (const label of ["ham", "spam"])
    for (const message of messages[label]) addToSample(population, message, label);
  return population;
}

test("fitness is counted on the latest 32 of each kind, and a constant answer scores 0", () => {
  const { candidates } = sampled();
  expect(candidates[0].right).toEqual({ ham: 32, spam: 0 });
  expect(fitnessOf(candidates[0])).toBe(0);
  expect(candidates.map(({ right }) => right.spam)).toEqual(
    candidates.map(({ program }) => countRight(program, messages.spam.slice(8), "spam")),
  );
});

test("a round replaces the worst by a copy of a better one with about a tenth of its words changed", () => {
  const population = sampled();
  for (const candidate of population.candidates) candidate.right = { ham: 0, spam: 0 };
  const parent = population.candidates[7];
  parent.right = { ham: 9, spam: 9 };
  breed(population, 1);
  const changed = population.candidates
    .at(-1)
    .program.filter((word, address) => word !== parent.program[address]);
  expect(population.candidates).toHaveLength(300);
  expect(changed.length).toBeGreaterThan(30);
  expect(changed.length).toBeLessThan(75);
});

test("evolution solves an easy problem, the same way for the same seed", () => {
  const fitness = [];
  const result = evolve(messages, 3, 20_000, (_round, best) => fitness.push(best));
  expect(fitness).toEqual(fitness.toSorted((a, b) => a - b));
  expect(fitness.at(-1)).toBe(32);
  expect(result.unseen).toEqual({ ham: { right: 8, of: 8 }, spam: { right: 8, of: 8 } });
  expect(evolve(messages, 3, 20_000).best).toEqual(result.best);
  expect(evolve(messages, 4, 20_000).best).not.toEqual(result.best);
});
