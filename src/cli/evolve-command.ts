import { evolve } from "../classifier/classic/evolved/experiment.ts";
import { programInput } from "../classifier/classic/evolved/method.ts";
import { fitnessOf, SAMPLE_SIZE } from "../classifier/classic/evolved/population.ts";
import type { Label } from "../classifier/method.ts";
import { writeProgram } from "./program-file.ts";
import { startProgress } from "./progress.ts";
import { readMail } from "./read-mail.ts";
import { type OutputOptions, printNotice, printResult, share } from "./terminal.ts";

interface EvolveOptions extends OutputOptions, Record<Label, string[]> {
  out: string;
  seed: number;
  rounds: number;
}

export async function runEvolve(options: EvolveOptions): Promise<void> {
  const { seed, rounds, out } = options;
  const messages = {
    ham: await readInputs(options.ham, "ham"),
    spam: await readInputs(options.spam, "spam"),
  };
  const progress = startProgress("Evolving", () => rounds);
  let shown = { round: 0, fitness: -1 };
  const show = (round: number, fitness: number): void => {
    if (fitness > shown.fitness) printNotice(`round ${round}: best fitness ${fitness} of ${SAMPLE_SIZE}`);
    progress.advance(round - shown.round);
    shown = { round, fitness };
  };
  try {
    const { best, unseen } = evolve(messages, seed, rounds, show);
    progress.stop();
    writeProgram(out, best);
    const fitness = fitnessOf(best);
    printResult(options, { seed, rounds: shown.round, fitness, unseen }, [
      `Saved ${out}, with fitness ${fitness} of ${SAMPLE_SIZE}.`,
      ...Object.entries(unseen).map(([label, { right, of }]) => `Unseen ${label} right: ${share(right, of)}`),
    ]);
  } finally {
    progress.stop();
  }
}

async function readInputs(paths: readonly string[], label: Label): Promise<Uint8Array[]> {
  const inputs: Uint8Array[] = [];
  for await (const { excerpt } of readMail(paths, `Reading ${label}`)) inputs.push(programInput(excerpt));
  return inputs;
}
