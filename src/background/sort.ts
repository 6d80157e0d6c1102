import { chunk } from "es-toolkit";
import browser from "webextension-polyfill";
import { knowsEnough, type Verdict } from "../classifier/verdict.ts";
import { t } from "../i18n.ts";
import { addressIn } from "../mail/addresses.ts";
import type { SortPreview } from "../protocol.ts";
import { logActivity } from "../storage/activity.ts";
import type { Activity } from "../storage/schema.ts";
import { moveHome, moveToJunk, setSpamMark } from "./actions.ts";
import { getDatabase, uniqueTime } from "./database.ts";
import { type Folder, placeOf, roleOf } from "./folders.ts";
import { inTurn } from "./jobs.ts";
import { refTo } from "./journal.ts";
import { getJudge } from "./judge.ts";
import { pagesMatching } from "./listing.ts";
import { BATCH_SIZE, type Message, refresh } from "./messages.ts";
import { getTrainer, methodMayMove } from "./model.ts";
import { type Mail, readAll } from "./reading.ts";
import { getRuleBook } from "./senders.ts";
import { setTag } from "./tags.ts";
import { runTask } from "./tasks.ts";

/** What the last preview would move. Ids alone, so that a huge folder takes little memory. */
let plan: { preview: SortPreview; ids: number[] } | undefined;

/** Judges every message in a folder, and changes nothing. */
export function previewSort(folderId: string): Promise<SortPreview | undefined> {
  return runTask(async (task) => {
    plan = undefined;
    if (!knowsEnough((await getTrainer()).learned)) throw new Error(t("errorKnowsTooLittle"));
    const [db, judge, { ownAddresses }] = await Promise.all([getDatabase(), getJudge(), getRuleBook()]);
    const folder = (await browser.folders.get(folderId, false)) as Folder;
    const isJunk = roleOf(folder) === "junk" || (folder.specialUse ?? []).includes("junk");
    const preview = {
      folder: await placeOf(folder),
      isJunk,
      ham: 0,
      unsure: 0,
      spam: 0,
      skipped: 0,
      toMove: 0,
    };
    const ids: number[] = [];
    const seen = new Set<string>();
    // The user's own mail has no delivery headers to judge, and All Mail holds it too.
    const isSortable = (message: Message): boolean =>
      roleOf(message.folder) === "junk"
        ? isJunk
        : roleOf(message.folder) !== "sent" && !ownAddresses.has(addressIn(message.author));
    task.total = (await browser.folders.getFolderInfo(folderId)).totalMessageCount ?? 0;
    const judgePage = async (page: Message[]): Promise<void> => {
      const { mails } = await readAll(page.filter(isSortable));
      const { store } = db.transaction("examples");
      const examples = await Promise.all(mails.map(({ record }) => store.get(record.fingerprint)));
      preview.skipped += page.length;
      const judged = mails.map(async ({ message, excerpt, record }, index) => {
        // A unified or search folder shows a message once for each of Gmail's labels.
        const identity = `${record.accountId} ${record.fingerprint}`;
        if (folder.isVirtual && seen.size === seen.add(identity).size) return;
        const example = examples[index];
        const verdict: Verdict =
          example?.teacher === "user" ? example.label : ((await judge(excerpt))?.verdict ?? "unsure");
        preview.skipped--;
        preview[verdict]++;
        if (verdict === (isJunk ? "ham" : "spam")) ids.push(message.id);
      });
      await Promise.all(judged);
      task.done += page.length;
    };
    // Two pages at a time, so that Thunderbird fetches one while the other is judged.
    const pages = pagesMatching({ folderId });
    const judgePages = async (): Promise<void> => {
      for await (const page of pages) {
        if (task.cancelled) return;
        await judgePage(page);
      }
    };
    await Promise.all([judgePages(), judgePages()]);
    if (task.cancelled) return undefined;
    preview.toMove = ids.length;
    plan = { preview, ids };
    return preview;
  });
}

/** Moves what the last preview found. It teaches nothing: these are Thresher's own verdicts. */
export function applySort(): Promise<Activity> {
  return runTask(async (task) => {
    if (!plan) throw new Error(t("errorPreviewExpired"));
    const { preview, ids } = plan;
    if (!preview.isJunk && !(await methodMayMove())) throw new Error(t("tagsOnly"));
    plan = undefined;
    const entry: Activity = {
      at: uniqueTime(),
      actor: "user",
      subject: preview.folder,
      author: "",
      messages: [],
    };
    task.total = ids.length;
    for (const batch of chunk(ids, BATCH_SIZE)) {
      if (task.cancelled) break;
      await inTurn(async () => {
        const present = (await Promise.all(batch.map(refresh))).filter((message) => message !== undefined);
        const { mails } = await readAll(present);
        try {
          for (const group of Map.groupBy(mails, ({ message }) => message.folder.id).values()) {
            await (preview.isJunk ? rescue(group) : moveToJunk(group));
          }
        } finally {
          // Logged as it goes, so that Undo covers a sort that was cut short.
          entry.messages.push(...mails.filter(({ movedTo }) => movedTo).map(refTo));
          entry.bulk = { kind: "sort", count: entry.messages.length };
          if (entry.messages.length > 0) await logActivity(await getDatabase(), [entry]);
        }
      });
      task.done += batch.length;
    }
    return entry;
  });
}

async function rescue(mails: Mail[]): Promise<void> {
  for (const { message } of mails) {
    await setTag(message, "rescued");
    await setSpamMark(message, false);
  }
  await moveHome(mails);
}
