import { reportFailure } from "../../src/cli/failures.ts";
import { printLines, table } from "../../src/cli/terminal.ts";
import { evolvedClaim } from "./evolved.ts";
import { fisherClaim } from "./fisher.ts";
import { grahamClaim } from "./graham.ts";
import { louisClaim } from "./louis.ts";
import { multinomialClaim } from "./multinomial.ts";
import type { Rows } from "./trials.ts";
import { wordVoteClaim } from "./word-vote.ts";

const CLAIMS = new Map<string, (corpus: string) => Rows | Promise<Rows>>([
  ["graham", grahamClaim],
  ["louis", louisClaim],
  ["fisher", fisherClaim],
  ["multinomial", multinomialClaim],
  ["word-vote", wordVoteClaim],
  ["evolved", evolvedClaim],
]);

async function settle([name = "", ...corpora]: string[]): Promise<void> {
  const claim = CLAIMS.get(name);
  if (!claim || corpora.length === 0) {
    throw new Error(`usage: npm run claim -- ${[...CLAIMS.keys()].join("|")} CORPUS...`);
  }
  for (const corpus of corpora) printLines([corpus, ...table(await claim(corpus)), ""]);
}

await settle(process.argv.slice(2)).catch(reportFailure);
