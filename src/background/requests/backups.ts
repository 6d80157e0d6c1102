import { mapKeys } from "es-toolkit";
import { findMethod } from "../../classifier/methods.ts";
import { BackupError, type BackupHead, exampleLine, headLine, readBackup } from "../../storage/backup.ts";
import { totalOf } from "../../storage/examples.ts";
import type { Example, Settings } from "../../storage/schema.ts";
import type { Context } from "../core/context.ts";
import { BATCH_SIZE, type Task } from "../core/jobs.ts";
import { Refusal } from "../core/refusal.ts";

/** A full store of the largest excerpts is smaller than this. */
const MAX_BACKUP_MEGABYTES = 2000;
/** No line of a backup comes near this, and a file with no line ends must not fill the memory. */
const MAX_LINE_LENGTH = 20_000_000;

export async function exportBackup(
  { mailbox, store, preferences, learner, senders }: Context,
  task: Task,
): Promise<Blob | undefined> {
  const names = new Map((await mailbox.accounts()).map(({ id, name }) => [id, name]));
  const accounts = mapKeys(preferences.settings.accounts, (_, id) => names.get(id) ?? id);
  const parts: Blob[] = [];
  task.total = totalOf((await learner.trainer()).counts);
  for await (const page of store.examplePages()) {
    if (task.cancelled) break;
    parts.push(new Blob(page.map(exampleLine)));
    task.done += page.length;
  }
  const head = headLine({
    settings: { ...preferences.settings, accounts },
    senders: [...(await senders.rules()).values()],
    examples: task.done,
  });
  return task.cancelled ? undefined : new Blob([head, ...parts], { type: "application/jsonl" });
}

/** Merges a backup in: of two labels, sender entries or sets of settings, the later wins. */
export async function importBackup(
  context: Context,
  file: Blob,
  task: Task,
): Promise<{ examples: number; senders: number }> {
  if (file.size > MAX_BACKUP_MEGABYTES * 1e6) throw new Refusal("backup_tooLarge", MAX_BACKUP_MEGABYTES);
  // The whole file is checked before anything changes.
  const head = await readBackup(linesOf(file), () => {}).catch((error: unknown) => {
    throw error instanceof BackupError ? new Refusal(`backup_${error.fault}`, error.line) : error;
  });
  task.total = head.examples;
  const trainer = await context.learner.trainer();
  const batch: Example[] = [];
  let examples = 0;
  const flush = async (): Promise<void> => {
    task.done += batch.length;
    examples += (await trainer.add(batch.splice(0), false)).added.length;
  };
  await readBackup(linesOf(file), async (example) => {
    if (!task.cancelled && batch.push(example) === BATCH_SIZE) await flush();
  });
  await flush();
  const senders = task.cancelled ? 0 : await mergeHead(context, head);
  await trainer.settle();
  return { examples, senders };
}

async function mergeHead(
  { mailbox, preferences, learner, senders }: Context,
  { senders: entries, settings: theirs }: BackupHead,
): Promise<number> {
  const rules = await senders.rules();
  const later = entries.filter(({ pattern, changedAt }) => changedAt > (rules.get(pattern)?.changedAt ?? -1));
  await senders.write(later);
  if (theirs.changedAt > preferences.settings.changedAt && findMethod(theirs.method)) {
    if (theirs.method !== preferences.settings.method) await learner.switchMethod(theirs.method);
    const accounts: Settings["accounts"] = { ...preferences.settings.accounts };
    for (const { id, name } of await mailbox.accounts()) {
      if (Object.hasOwn(theirs.accounts, name))
        accounts[id] = theirs.accounts[name] as Settings["accounts"][string];
    }
    await preferences.change({ ...theirs, accounts });
  }
  return later.length;
}

async function* linesOf(file: Blob): AsyncIterable<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split(/\r\n?|\n/);
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    if (rest.length > MAX_LINE_LENGTH) throw new BackupError("foreign", 1);
    yield* lines;
  }
  yield rest;
}
