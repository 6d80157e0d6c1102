import { chunk, memoize } from "es-toolkit";
import type { Verdict } from "../../classifier/verdict.ts";
import { addressIn } from "../../mail/addresses.ts";
import type { Listed, SortPreview } from "../../protocol.ts";
import type { Activity } from "../../storage/schema.ts";
import type { Context } from "../core/context.ts";
import { placeOf } from "../core/finding.ts";
import { MOVES_AT_ONCE, type Task } from "../core/jobs.ts";
import { getJudge } from "../core/judge.ts";
import { readAll } from "../core/reading.ts";
import { Refusal } from "../core/refusal.ts";
import { refTo } from "../effects/journal.ts";
import { send, throwIfFailed } from "../effects/sending.ts";
import type { Folder, Message } from "../thunderbird/port.ts";
import { listed } from "./listed.ts";

export class Sorter {
  /** What the last preview would move. */
  #plan: { preview: SortPreview; chosen: Listed[] } | undefined;

  constructor(private readonly context: Context) {}

  /** Judges every message in a folder, and changes nothing. */
  async preview(folderId: string, task: Task): Promise<SortPreview | undefined> {
    const { context } = this;
    const { mailbox, store, learner, senders } = context;
    this.#plan = undefined;
    if ((await learner.trainer()).engine.isWaiting) throw new Refusal("errorKnowsTooLittle");
    const [folder, judge, { ownAddresses }] = await Promise.all([
      mailbox.folder(folderId),
      getJudge(context),
      senders.policy(),
    ]);
    if (!folder) throw new Refusal("errorFolderGone");
    const isJunk = folder.role === "junk" || folder.showsSpam;
    const preview = {
      folder: await placeOf(mailbox, folder),
      isJunk,
      ham: 0,
      unsure: 0,
      spam: 0,
      skipped: 0,
      toMove: 0,
    };
    const chosen: Listed[] = [];
    const placeName = memoize((of: Folder) => placeOf(mailbox, of), { getCacheKey: ({ id }) => id });
    const seen = new Set<string>();
    // The user's own mail has no delivery headers to judge, and All Mail holds it too.
    const isSortable = ({ folder: { role }, author }: Message): boolean =>
      role === "junk" ? isJunk : role !== "sent" && !ownAddresses.has(addressIn(author));
    task.total = (await mailbox.count(folder)).total;
    const judgePage = async (page: Message[]): Promise<void> => {
      const { mails } = await readAll(context, page.filter(isSortable));
      const examples = await store.examplesOf(mails);
      preview.skipped += page.length;
      const judged = mails.map(async ({ message, excerpt, fingerprint }, index) => {
        // A unified or search folder shows a message once for each of Gmail's labels.
        const identity = `${message.folder.accountId} ${fingerprint}`;
        if (folder.isVirtual && seen.size === seen.add(identity).size) return;
        const example = examples[index];
        const verdict: Verdict = example?.teacher === "user" ? example.label : judge(excerpt).verdict;
        preview.skipped--;
        preview[verdict]++;
        if (verdict === (isJunk ? "ham" : "spam"))
          chosen.push(listed(message, await placeName(message.folder)));
      });
      await Promise.all(judged);
      task.done += page.length;
    };
    // Two pages at a time, so that Thunderbird fetches one while the other is judged.
    const pages = mailbox.list(folder);
    const judgePages = async (): Promise<void> => {
      for await (const page of pages) {
        if (task.cancelled) return;
        await judgePage(page);
      }
    };
    await Promise.all([judgePages(), judgePages()]);
    if (task.cancelled) return undefined;
    preview.toMove = chosen.length;
    this.#plan = { preview, chosen: chosen.sort((a, b) => b.date - a.date) };
    return preview;
  }

  get planned(): Listed[] {
    return this.#plan?.chosen ?? [];
  }

  /** Moves what the last preview found. It teaches nothing: these are Thresher's own verdicts. */
  async apply(leftOut: ReadonlySet<number>, task: Task): Promise<Activity> {
    const { context } = this;
    const { mailbox, store, learner, jobs } = context;
    if (!this.#plan) throw new Refusal("errorPreviewExpired");
    const { preview } = this.#plan;
    const chosen = this.#plan.chosen.filter(({ id }) => !leftOut.has(id));
    if (!preview.isJunk && !(await learner.mayMove())) throw new Refusal("tagsOnly");
    this.#plan = undefined;
    const entry: Activity = {
      at: jobs.uniqueTime(),
      actor: "user",
      subject: preview.folder,
      author: "",
      messages: [],
    };
    task.total = chosen.length;
    for (const batch of chunk(chosen, MOVES_AT_ONCE)) {
      if (task.cancelled) break;
      const present = (await Promise.all(batch.map((one) => mailbox.refresh(one)))).filter(
        (message) => message !== undefined,
      );
      const works = await send(
        context,
        (await readAll(context, present)).mails,
        preview.isJunk ? "home" : "spam",
      );
      // Logged as it goes, so that Undo covers a sort that was cut short.
      entry.messages.push(...works.filter(({ destination, error }) => destination && !error).map(refTo));
      entry.bulk = { kind: "sort", count: entry.messages.length };
      if (entry.messages.length > 0) await store.activity.put([entry]);
      throwIfFailed(works);
      task.done += batch.length;
    }
    return entry;
  }
}
