// npm run starter -- INDEX...: builds the starter from SpamAssassin, the corpora named, and the made-up mail.

import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { loadCorpus } from "../bench/accuracy/corpus.ts";
import { spamAssassinIndex } from "../bench/spamassassin.ts";
import { VERSION } from "../src/classifier/default/version.ts";
import type { Lesson } from "../src/classifier/method.ts";
import { fitStarter } from "./starter/fit.ts";
import { specimensOf } from "./starter/specimens.ts";

const PATH = "src/classifier/starter/weights.json";
const ABOUT =
  "Weights for hashed tokens, built by scripts/build-starter.ts. docs/accuracy.md credits the mail.";

const corpora: Lesson[][] = [];
for (const index of [await spamAssassinIndex(), ...process.argv.slice(2)])
  corpora.push((await loadCorpus(index, index)).mail);
const specimens = await specimensOf(corpora);
const weights = fitStarter(specimens);
const id = createHash("sha256").update(weights).digest("hex").slice(0, 12);
writeFileSync(PATH, `${JSON.stringify({ about: ABOUT, version: VERSION, id, weights }, null, 2)}\n`);
console.log(`Wrote ${PATH} from ${specimens.length} messages.`);
