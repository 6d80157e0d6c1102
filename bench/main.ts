import { basename, dirname, resolve } from "node:path";
import { Command, Option } from "commander";
import { type Corpus, loadCorpus } from "./accuracy/corpus.ts";
import { reportFirstDay } from "./accuracy/first-day.ts";
import { reportImpersonation } from "./accuracy/impersonation.ts";
import { reportPeers } from "./accuracy/peers.ts";
import { reportAccuracy } from "./accuracy/report.ts";
import { spamAssassinIndex } from "./spamassassin.ts";
import { reportBadInput, reportBadInputInThunderbird } from "./speed/bad-input.ts";
import { reportCommandLine, reportLargeMbox } from "./speed/command-line.ts";
import { reportFullStore, reportUpgrade } from "./speed/full-store.ts";
import { reportLargeInbox } from "./speed/large-inbox.ts";
import { reportLists } from "./speed/lists.ts";
import { reportLoneSpam } from "./speed/lone-spam.ts";
import { reportMassMarking } from "./speed/mass-marking.ts";
import { reportThroughput } from "./speed/throughput.ts";
import { reportStorage } from "./storage.ts";

type Part = (corpora: [Corpus, ...Corpus[]]) => unknown;

const onEach =
  (report: (corpus: Corpus) => unknown): Part =>
  async (corpora) => {
    for (const corpus of corpora) await report(corpus);
  };

const PARTS: Record<string, Part> = {
  "first-day": reportFirstDay,
  accuracy: reportAccuracy,
  impersonation: reportImpersonation,
  peers: onEach(reportPeers),
  storage: onEach(reportStorage),
  throughput: onEach(reportThroughput),
  "command-line": onEach(reportCommandLine),
  "full-store": ([first]) => reportFullStore(first.mail),
  upgrade: ([first]) => reportUpgrade(first.mail),
  lists: reportLists,
  "lone-spam": reportLoneSpam,
  "large-inbox": reportLargeInbox,
  "mass-marking": reportMassMarking,
  "large-mbox": ([first]) => reportLargeMbox(first.mail),
  "bad-input": () => reportBadInputInThunderbird().then(reportBadInput),
};
/** `--only speed` stands for these. */
const SPEED_PARTS = Object.keys(PARTS).filter(
  (name) => !["first-day", "accuracy", "impersonation", "peers", "storage"].includes(name),
);

await new Command("npm run bench --")
  .argument("[index...]", "corpora to measure besides SpamAssassin")
  .addOption(new Option("--only <part>").choices([...Object.keys(PARTS), "speed"]))
  .action(async (indexes: string[], { only }: { only?: string }) => {
    const corpora: [Corpus, ...Corpus[]] = [await loadCorpus("SpamAssassin", await spamAssassinIndex())];
    for (const index of indexes) corpora.push(await loadCorpus(basename(dirname(resolve(index))), index));
    const chosen = only === "speed" ? SPEED_PARTS : [only];
    for (const [name, measure] of Object.entries(PARTS))
      if (!only || chosen.includes(name)) await measure(corpora);
  })
  .parseAsync();
