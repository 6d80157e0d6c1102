import { join } from "node:path";
import type { Verdict } from "../classifier/verdict.ts";
import { fingerprint } from "../mail/source.ts";
import { DatabaseFile } from "./database.ts";
import { type JudgingOptions, openJudge } from "./judging.ts";
import { sourceOf } from "./message.ts";
import { readMail } from "./read-mail.ts";
import { copyInto, prepareFolders } from "./sorted-copies.ts";
import { printResult } from "./terminal.ts";
import { writeWordLists } from "./word-lists.ts";

interface SortOptions extends JudgingOptions {
  out: string;
  selfTrain?: boolean;
  wordLists?: boolean;
}

export async function runSort(paths: string[], options: SortOptions): Promise<void> {
  const { engine, policy } = await openJudge(options);
  prepareFolders(options.out, paths);
  const database = options.selfTrain ? await DatabaseFile.open(options.db) : undefined;
  const copied: Record<Verdict, number> = { spam: 0, unsure: 0, ham: 0 };
  const startedAt = Date.now();
  let learned = 0;
  for await (const mail of readMail(paths, "Sorting")) {
    const { excerpt } = mail;
    const { verdict } = engine.judge(excerpt, policy);
    copyInto(join(options.out, verdict), mail);
    copied[verdict]++;
    if (!database || verdict === "unsure") continue;
    // A guess never replaces a label, and as a folder's label it gives way to any later one.
    const identity = await fingerprint(sourceOf(mail.raw));
    if (database.has(identity)) continue;
    const order = startedAt + learned++ / 1000;
    database.add({
      fingerprint: identity,
      label: verdict,
      teacher: "folder",
      taughtAt: startedAt,
      order,
      excerpt,
    });
    engine.learn({ excerpt, label: verdict, presumed: true });
  }
  if (learned > 0) database?.save();
  if (options.wordLists) writeWordLists(database ?? (await DatabaseFile.open(options.db)), options.out);
  printResult(options, { copied, learned }, [
    `Copied ${copied.spam} spam, ${copied.unsure} unsure and ${copied.ham} ham to ${options.out}.`,
    ...(database ? [`Learned ${learned} of them.`] : []),
  ]);
}
