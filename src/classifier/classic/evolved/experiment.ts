import type { Label } from "../../method.ts";
import { shuffled } from "../shuffle.ts";
import {
  addToSample,
  breed,
  type Candidate,
  countRight,
  fitnessOf,
  fittest,
  randomPopulation,
  SAMPLE_SIZE,
} from "./population.ts";

export const DEFAULT_ROUNDS = 300_000;
const ROUNDS_PER_REPORT = 100;

export interface Evolution {
  best: Candidate;
  /** How the best program does on the messages that were not in its sample. */
  unseen: Record<Label, { right: number; of: number }>;
}

/** Evolves a program on a random sample of the messages, until it is perfect there or the rounds are used up. */
export function evolve(
  messages: Record<Label, readonly Uint8Array[]>,
  seed: number,
  rounds: number,
  onProgress?: (round: number, fitness: number) => void,
): Evolution {
  const population = randomPopulation(seed);
  const drawSample = (label: Label): Uint8Array[] => {
    const rest = shuffled(messages[label], seed);
    if (rest.length < SAMPLE_SIZE) {
      throw new Error(
        `evolving takes at least ${SAMPLE_SIZE} ${label} messages, and there are ${rest.length}`,
      );
    }
    for (const message of rest.splice(0, SAMPLE_SIZE)) addToSample(population, message, label);
    return rest;
  };
  const unseen = { ham: drawSample("ham"), spam: drawSample("spam") };

  for (let round = 0; ; ) {
    const fitness = fitnessOf(fittest(population));
    onProgress?.(round, fitness);
    if (fitness === SAMPLE_SIZE || round === rounds) break;
    const batch = Math.min(ROUNDS_PER_REPORT, rounds - round);
    breed(population, batch);
    round += batch;
  }
  const best = fittest(population);
  const test = (label: Label): Evolution["unseen"][Label] => ({
    right: countRight(best.program, unseen[label], label),
    of: unseen[label].length,
  });
  return { best, unseen: { ham: test("ham"), spam: test("spam") } };
}
