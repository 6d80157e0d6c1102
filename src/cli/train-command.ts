import type { Label } from "../classifier/method.ts";
import { withoutStarter } from "../classifier/methods.ts";
import type { LabelCounts } from "../classifier/verdict.ts";
import { arrivalTime, headerValue } from "../mail/excerpt.ts";
import { fingerprint } from "../mail/source.ts";
import { lessonOf } from "../storage/examples.ts";
import { DatabaseFile, type Entry, inReplayOrder } from "./database.ts";
import { sourceOf } from "./message.ts";
import { withProgress } from "./progress.ts";
import { readMail } from "./read-mail.ts";
import { type OutputOptions, printNotice, printResult } from "./terminal.ts";

export interface TrainOptions extends OutputOptions, Partial<Record<Label, string[]>> {
  db: string;
  method?: string;
  starter: boolean;
  errorsOnly?: boolean;
}

export async function runTrain(options: TrainOptions): Promise<void> {
  const database = await DatabaseFile.openOrCreate(options.db);
  if (options.method) database.chooseMethod(options.method);
  if (!options.starter) database.chooseMethod(withoutStarter(database.methodName));
  const now = Date.now();
  const names = new Map<string, string>();
  const ham = await readEntries(database, "ham", options.ham, now, names);
  const spam = await readEntries(database, "spam", options.spam, now, names);
  const offered = settleConflicts([...ham, ...spam]).sort(inReplayOrder);

  const pupil = options.errorsOnly ? database.replay() : undefined;
  const added: LabelCounts = { ham: 0, spam: 0 };
  for (const entry of withProgress("Adding", offered)) {
    const example = database.exampleOf(entry);
    const isRight = pupil?.engine.judge(example.excerpt, pupil.policy).verdict === example.label;
    // A message stored under the other label is corrected, however it is judged.
    if ((isRight && !database.has(example.fingerprint)) || !database.add(example)) continue;
    pupil?.engine.learn(lessonOf(example));
    added[example.label]++;
  }

  const doubted: { name: string; label: Label }[] = [];
  const { learned } = database.save(({ fingerprint, label }) => {
    const name = names.get(fingerprint);
    if (name !== undefined) doubted.push({ name, label });
  }).engine;
  const skipped = ham.length + spam.length - added.ham - added.spam;
  printResult(options, { added, skipped, doubted, total: learned, method: database.methodName }, [
    `Learned ${added.ham} ham and ${added.spam} spam; ${skipped} taught nothing new.`,
    `${options.db} holds ${learned.ham} ham and ${learned.spam} spam, for the method ${database.methodName}.`,
    ...doubted.map(({ name, label }) => `Set aside, since it does not look like ${label}: ${name}`),
  ]);
}

/** Ranks the mail by arrival within its label, which interleaves ham and spam in a replay. Notes the `names` of fingerprints. */
async function readEntries(
  database: DatabaseFile,
  label: Label,
  paths: readonly string[] | undefined,
  taughtAt: number,
  names: Map<string, string>,
): Promise<Entry[]> {
  if (!paths) return [];
  const dated: { arrival: number; entry: Entry }[] = [];
  for await (const { raw, excerpt, file, number, name } of readMail(paths, `Reading ${label}`)) {
    // A message named by itself is the user's own answer: it outranks a folder's label, and is learned last.
    const isAnswer = !file.inFolder && number === undefined;
    const entry: Entry = {
      fingerprint: await fingerprint(sourceOf(raw)),
      label,
      teacher: isAnswer ? "user" : "folder",
      taughtAt,
      order: 0,
      spooled: database.spool.put(excerpt),
    };
    names.set(entry.fingerprint, name);
    dated.push({ arrival: arrivalTime(excerpt) ?? (Date.parse(headerValue(excerpt, "date")) || 0), entry });
  }
  return dated
    .sort((a, b) => a.arrival - b.arrival)
    .map(({ entry }, rank) => {
      entry.order = (entry.teacher === "user" ? taughtAt : 0) + (rank + 0.5) / dated.length;
      return entry;
    });
}

/** Mail given with the same authority as both ham and spam is taken for ham, the safer mistake. */
function settleConflicts(entries: readonly Entry[]): Entry[] {
  const keyOf = (entry: Entry): string => `${entry.teacher} ${entry.fingerprint}`;
  const inHam = new Set(entries.filter(({ label }) => label === "ham").map(keyOf));
  const settled = entries.filter((entry) => entry.label === "ham" || !inHam.has(keyOf(entry)));
  const conflicts = entries.length - settled.length;
  if (conflicts > 0) printNotice(`warning: ${conflicts} given as both ham and spam, and taken for ham`);
  return settled;
}
