import { median } from "es-toolkit";
import { DEFAULT_ROUNDS, evolve } from "../../src/classifier/classic/evolved/experiment.ts";
import { programInput } from "../../src/classifier/classic/evolved/method.ts";
import { fitnessOf } from "../../src/classifier/classic/evolved/population.ts";
import type { Label } from "../../src/classifier/method.ts";
import { loadIndex, only } from "./corpus.ts";
import { type Rows, SEEDS } from "./trials.ts";

/** How fit does a program get on its 32 + 32 messages, and what is it worth on the others? */
export async function evolvedClaim(indexPath: string): Promise<Rows> {
  const lessons = await loadIndex(indexPath);
  const inputs = (label: Label): Uint8Array[] =>
    only(label, lessons).map(({ excerpt }) => programInput(excerpt));
  const messages = { ham: inputs("ham"), spam: inputs("spam") };
  const trials = SEEDS.map((seed) => {
    const start = performance.now();
    const { best, unseen } = evolve(messages, seed, DEFAULT_ROUNDS);
    const seconds = (performance.now() - start) / 1000;
    const { ham, spam } = unseen;
    const shares = [ham.right / ham.of, spam.right / spam.of, (ham.right + spam.right) / (ham.of + spam.of)];
    return [fitnessOf(best), seconds, ...shares.map((share) => 100 * share)];
  });
  const medians = (trials[0] ?? []).map((_, column) => median(trials.map((trial) => trial[column] ?? 0)));
  const cells = (figures: number[]): string[] =>
    figures.map((figure, column) => figure.toFixed(column ? 1 : 0));
  return [
    ["seed", "fitness of 32", "seconds", "unseen ham right %", "unseen spam right %", "all unseen right %"],
    ...trials.map((trial, index) => [SEEDS[index] ?? "", ...cells(trial)]),
    ["median", ...cells(medians)],
  ];
}
