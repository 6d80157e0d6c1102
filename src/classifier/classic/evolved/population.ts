import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Label } from "../../method.ts";
import type { LabelCounts } from "../../verdict.ts";
import { answerOf, PROGRAM_LENGTH } from "./machine.ts";

const POPULATION_SIZE = 300;
const MUTATION_CHANCE = 0.1;
/** Programs are judged on this many messages of each kind. */
export const SAMPLE_SIZE = 32;

export interface Candidate {
  program: Uint16Array;
  /** How many of the sample's messages it gets right. */
  right: LabelCounts;
}

export interface Population {
  /** Oldest first. */
  candidates: Candidate[];
  sample: Record<Label, Uint8Array[]>;
  randomState: readonly number[];
}

export function randomPopulation(seed: number): Population {
  const random = xoroshiro128plus(seed);
  const candidates = Array.from({ length: POPULATION_SIZE }, () => ({
    program: Uint16Array.from({ length: PROGRAM_LENGTH }, () => random.next() >>> 16),
    right: { ham: 0, spam: 0 },
  }));
  return { candidates, sample: { ham: [], spam: [] }, randomState: random.getState() };
}

/** The smaller of the two counts, so that a constant answer scores 0. */
export function fitnessOf({ right }: Candidate): number {
  return Math.min(right.ham, right.spam);
}

export function fittest({ candidates }: Population): Candidate {
  return candidates.reduce((best, other) => (fitnessOf(other) > fitnessOf(best) ? other : best));
}

export function countRight(program: Uint16Array, messages: readonly Uint8Array[], label: Label): number {
  return messages.filter((message) => answerOf(program, message) === label).length;
}

/** Adds a message to the sample, in place of the oldest of its kind once that is full. */
export function addToSample({ candidates, sample }: Population, message: Uint8Array, label: Label): void {
  const dropped = sample[label].push(message) > SAMPLE_SIZE ? sample[label].splice(0, 1) : [];
  for (const { program, right } of candidates) {
    right[label] += countRight(program, [message], label) - countRight(program, dropped, label);
  }
}

/** Again and again, replaces the worst program by a mutated copy of a random better one. */
export function breed(population: Population, rounds: number): void {
  const { candidates, sample } = population;
  const random = xoroshiro128plusFromState(population.randomState);
  for (let round = 0; round < rounds; round++) {
    // Of equals the oldest goes, which lets the population drift across a plateau.
    const worst = candidates.reduce((least, other) => (fitnessOf(other) < fitnessOf(least) ? other : least));
    candidates.splice(candidates.indexOf(worst), 1);
    const better = candidates.filter((candidate) => fitnessOf(candidate) > fitnessOf(worst));
    const parents = better.length > 0 ? better : candidates;
    const { program } = worst;
    program.set((parents[uniformInt(random, 0, parents.length - 1)] ?? worst).program);
    for (let address = 0; address < PROGRAM_LENGTH; address++) {
      if (random.next() >>> 0 < MUTATION_CHANCE * 2 ** 32) program[address] = random.next() >>> 16;
    }
    const right = {
      ham: countRight(program, sample.ham, "ham"),
      spam: countRight(program, sample.spam, "spam"),
    };
    candidates.push({ program, right });
  }
  population.randomState = random.getState();
}
