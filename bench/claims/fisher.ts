import { Engine } from "../../src/classifier/engine.ts";
import { evaluate } from "../../src/classifier/evaluation.ts";
import { methodNamed } from "../../src/classifier/methods.ts";
import { summarize } from "../../src/classifier/metrics.ts";
import { readIndex, readLessons } from "../../src/cli/corpus-index.ts";
import { evaluateBogofilter } from "../bogofilter.ts";
import type { Rows } from "./trials.ts";

/** Does `fisher` rank mail as well as the program whose constants it uses? */
export async function fisherClaim(indexPath: string): Promise<Rows> {
  const entries = readIndex(indexPath);
  const outcomes = await evaluate(new Engine(methodNamed("fisher")), readLessons(entries), "full");
  const ours = summarize(outcomes).rankingErrorPercent;
  const theirs = summarize(evaluateBogofilter(entries)).rankingErrorPercent;
  return [
    ["fisher 1-ROCA%", "bogofilter 1-ROCA%", "ratio"],
    [ours.toFixed(4), theirs.toFixed(4), (ours / theirs).toFixed(2)],
  ];
}
