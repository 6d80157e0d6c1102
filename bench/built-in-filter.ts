import { chunk } from "es-toolkit";
import type { Outcome } from "../src/classifier/evaluation.ts";
import { Thunderbird } from "../test/e2e/support/thunderbird.ts";
import type { Sample } from "./accuracy/corpus.ts";

/** Thunderbird's own cut-off, in percent. */
const JUNK_FROM = 90;

// These run inside Thunderbird.
const PLUGIN = `Cc["@mozilla.org/messenger/filter-plugin;1?name=bayesianfilter"].getService(Ci.nsIJunkMailPlugin)`;
const RUN = `async (path, labels, classify, learn) => {
  const plugin = ${PLUGIN};
  const folder = await folderAt(path);
  const uris = [...folder.messages].map((header) => folder.getUriForMsg(header));
  const call = (start) => new Promise((resolve) => start({ onMessageClassified: (uri, _, percent) => uri && resolve(percent) }));
  const percents = [];
  const started = Date.now();
  for (const [index, uri] of uris.entries()) {
    if (classify) percents.push(await call((listener) => plugin.classifyMessage(uri, null, listener)));
    const kind = labels[index] === "spam" ? plugin.JUNK : plugin.GOOD;
    if (learn) await call((listener) => plugin.setMessageClassification(uri, plugin.UNCLASSIFIED, kind, null, listener));
  }
  return { percents, ms: Date.now() - started };
}`;

/** Puts mail in a new folder of Local Folders, and gives its path. */
export async function fillFolder(
  thunderbird: Thunderbird,
  name: string,
  mail: readonly Sample[],
  flag?: string,
): Promise<string> {
  const path = `nobody/${name}`;
  await thunderbird.do.createFolder(path, flag);
  for (const batch of chunk(mail, 200)) {
    await thunderbird.do.addLocalMail(
      path,
      batch.map(({ source }) => `${source.head}\n${source.body}`),
      true,
    );
  }
  return path;
}

export function resetBuiltInFilter(thunderbird: Thunderbird): Promise<void> {
  return thunderbird.run(`() => ${PLUGIN}.resetTrainingData()`);
}

/** Has the built-in filter classify or learn a folder's mail, or each message first one and then the other. */
export function runBuiltInFilter(
  thunderbird: Thunderbird,
  path: string,
  mail: readonly Sample[],
  steps: { classify: boolean; learn: boolean },
): Promise<{ percents: number[]; ms: number }> {
  return thunderbird.run(
    RUN,
    path,
    mail.map(({ label }) => label),
    steps.classify,
    steps.learn,
  );
}

export async function evaluateBuiltInFilter(mail: readonly Sample[]): Promise<Outcome[]> {
  const thunderbird = await Thunderbird.start();
  try {
    const path = await fillFolder(thunderbird, "Corpus", mail);
    const { percents } = await runBuiltInFilter(thunderbird, path, mail, { classify: true, learn: true });
    return mail.map(({ label }, index) => {
      const score = percents[index] as number;
      return { label, score, verdict: score >= JUNK_FROM ? "spam" : "ham" };
    });
  } finally {
    await thunderbird.stop();
  }
}
