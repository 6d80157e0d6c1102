import type { Sample } from "../accuracy/corpus.ts";
import { reportBadInput, reportBadInputInThunderbird } from "./bad-input.ts";
import { reportCommandLine } from "./command-line.ts";
import { reportFullStore } from "./full-store.ts";
import { reportSweep } from "./sweep.ts";
import { reportThroughput } from "./throughput.ts";

export async function reportSpeed(mail: readonly Sample[]): Promise<void> {
  await reportThroughput(mail);
  await reportFullStore(mail);
  await reportSweep();
  reportCommandLine(mail);
  reportBadInput();
  await reportBadInputInThunderbird();
}
