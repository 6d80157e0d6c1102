import { basename, dirname, resolve } from "node:path";
import { Command, Option } from "commander";
import { type Corpus, loadCorpus } from "./accuracy/corpus.ts";
import { reportPeers } from "./accuracy/peers.ts";
import { reportAccuracy } from "./accuracy/report.ts";
import { spamAssassinIndex } from "./spamassassin.ts";
import { reportSpeed } from "./speed/report.ts";
import { reportStorage } from "./storage.ts";

const PARTS: Record<string, (corpora: Corpus[]) => Promise<void>> = {
  accuracy: reportAccuracy,
  storage: async (corpora) => {
    for (const corpus of corpora) await reportStorage(corpus);
  },
  peers: async (corpora) => {
    for (const corpus of corpora) await reportPeers(corpus);
  },
  speed: ([first]) => reportSpeed(first?.mail ?? []),
};

await new Command("npm run bench --")
  .argument("[index...]", "corpora to measure besides SpamAssassin")
  .addOption(new Option("--only <part>").choices(Object.keys(PARTS)))
  .action(async (indexes: string[], { only }: { only?: string }) => {
    const corpora = [await loadCorpus("SpamAssassin", await spamAssassinIndex())];
    for (const index of indexes) corpora.push(await loadCorpus(basename(dirname(resolve(index))), index));
    for (const [name, measure] of Object.entries(PARTS)) if (!only || only === name) await measure(corpora);
  })
  .parseAsync();
