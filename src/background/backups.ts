import { mapKeys } from "es-toolkit";
import { findMethod } from "../classifier/methods.ts";
import { t } from "../i18n.ts";
import { BackupError, type BackupHead, exampleLine, headLine, readBackup } from "../storage/backup.ts";
import { examplesAfter, totalOf } from "../storage/examples.ts";
import type { Example, Settings } from "../storage/schema.ts";
import { getDatabase } from "./database.ts";
import { mailAccounts } from "./folders.ts";
import { BATCH_SIZE } from "./messages.ts";
import { getTrainer, switchMethod } from "./model.ts";
import { getRules, putRules } from "./senders.ts";
import { changeSettings, settings } from "./settings.ts";
import { runTask } from "./tasks.ts";

/** A full store of the largest excerpts is smaller than this. */
const MAX_BACKUP_MEGABYTES = 2000;
/** No line of a backup comes near this, and a file with no line ends must not fill the memory. */
const MAX_LINE_LENGTH = 20_000_000;

export function exportBackup(): Promise<Blob | undefined> {
  return runTask(async (task) => {
    const names = new Map((await mailAccounts()).map(({ id, name }) => [id, name]));
    const accounts = mapKeys(settings().accounts, (_, id) => names.get(id) ?? id);
    const parts: Blob[] = [];
    task.total = totalOf((await getTrainer()).counts);
    for await (const page of examplesAfter(await getDatabase())) {
      if (task.cancelled) return undefined;
      parts.push(new Blob(page.map(exampleLine)));
      task.done += page.length;
    }
    const head = headLine({
      settings: { ...settings(), accounts },
      senders: [...(await getRules()).values()],
      examples: task.done,
    });
    return new Blob([head, ...parts], { type: "application/jsonl" });
  });
}

/** Merges a backup in: of two labels, sender entries or sets of settings, the later wins. */
export function importBackup(file: Blob): Promise<{ examples: number; senders: number }> {
  return runTask(async (task) => {
    if (file.size > MAX_BACKUP_MEGABYTES * 1e6) throw new Error(t("backup_tooLarge", MAX_BACKUP_MEGABYTES));
    // The whole file is checked before anything changes.
    const head = await readBackup(linesOf(file), () => {}).catch((error: unknown) => {
      throw error instanceof BackupError ? new Error(t(`backup_${error.fault}`, error.line)) : error;
    });
    task.total = head.examples;
    const trainer = await getTrainer();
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
    const senders = task.cancelled ? 0 : await mergeHead(head);
    await trainer.settle();
    return { examples, senders };
  });
}

async function mergeHead({ senders, settings: theirs }: BackupHead): Promise<number> {
  const rules = await getRules();
  const later = senders.filter(({ pattern, changedAt }) => changedAt > (rules.get(pattern)?.changedAt ?? -1));
  await putRules(later);
  if (theirs.changedAt > settings().changedAt && findMethod(theirs.method)) {
    if (theirs.method !== settings().method) await switchMethod(theirs.method);
    const accounts: Settings["accounts"] = { ...settings().accounts };
    for (const { id, name } of await mailAccounts()) {
      if (Object.hasOwn(theirs.accounts, name))
        accounts[id] = theirs.accounts[name] as Settings["accounts"][string];
    }
    await changeSettings({ ...theirs, accounts });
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
