import { printNotice } from "./terminal.ts";

export const EXIT_CODES = { failed: 1, usage: 2, incomplete: 3 } as const;

/** Ends a command whose reasons for failing have all been printed. */
class AlreadyReported extends Error {}

/** Names something that could not be read, while the command goes on with the rest. */
export function reportSkipped(error: unknown): void {
  printNotice(`error: ${(error as Error).message}`);
  process.exitCode = EXIT_CODES.incomplete;
}

export function nothingWasRead(place: string): Error {
  return process.exitCode === EXIT_CODES.incomplete
    ? new AlreadyReported()
    : new Error(`no messages in ${place}`);
}

export function reportFailure(error: Error): void {
  if (!(error instanceof AlreadyReported)) printNotice(`error: ${error.message}`);
  process.exitCode = EXIT_CODES.failed;
}
