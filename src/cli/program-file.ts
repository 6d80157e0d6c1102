import * as v from "valibot";
import { PROGRAM_LENGTH } from "../classifier/classic/evolved/machine.ts";
import { type Candidate, SAMPLE_SIZE } from "../classifier/classic/evolved/population.ts";
import { readText } from "./files.ts";
import { writeOutput } from "./output-file.ts";

const FORMAT = "thresher-program-1";

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(FORMAT),
    right: v.object({ ham: upTo(SAMPLE_SIZE), spam: upTo(SAMPLE_SIZE) }),
    words: v.pipe(v.array(upTo(0xffff)), v.length(PROGRAM_LENGTH)),
  }),
);

export function writeProgram(path: string, { program, right }: Candidate): void {
  writeOutput(path, `${JSON.stringify({ format: FORMAT, right, words: [...program] })}\n`);
}

export function readProgram(path: string): Candidate {
  const result = v.safeParse(schema, readText(path));
  if (!result.success) throw new Error(`${path} is not a program that "evolve" saved`);
  return { program: Uint16Array.from(result.output.words), right: result.output.right };
}
