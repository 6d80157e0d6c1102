import type { ReviewItem } from "../../protocol.ts";
import type { Activity, MessageRef, StoredJudgement } from "../../storage/schema.ts";
import { DAY_MS } from "../../time.ts";
import type { Context } from "../core/context.ts";
import { findAll } from "../core/finding.ts";

const REVIEWED_MS = 30 * DAY_MS;
const MAX_UNSURE = 100;
const MAX_JUNKED = 20;

/** Unanswered mail that is still where Thresher left it: the unsure, newest first, then the least certain spam. */
export async function getReview(context: Context): Promise<ReviewItem[]> {
  const { activity } = context.store;
  const since = context.clock.now() - REVIEWED_MS;
  const [unsure, spam] = await Promise.all([
    activity.judgedAs("unsure", since),
    activity.judgedAs("spam", since),
  ]);
  const byScore = spam
    .filter(({ judgement }) => !judgement?.ruling)
    .sort((a, b) => (a.judgement?.score ?? 0) - (b.judgement?.score ?? 0));
  const [asked, junked] = await Promise.all([
    stillOpen(context, unsure.reverse(), MAX_UNSURE),
    stillOpen(context, byScore, MAX_JUNKED),
  ]);
  return [...asked, ...junked];
}

async function stillOpen(
  { mailbox, store }: Context,
  entries: Activity[],
  limit: number,
): Promise<ReviewItem[]> {
  const idsByFolder = new Map<string, Map<number, number>>();
  const items: ReviewItem[] = [];
  for (const { messages, subject, author, judgement, undone } of entries) {
    if (items.length === limit) break;
    const ref = messages[0] as MessageRef;
    const folderId = ref.to ?? ref.from;
    if (!idsByFolder.has(folderId)) {
      const folder = await mailbox.folder(folderId);
      const listed = folder ? await findAll(mailbox, folder, ref.to ? {} : { tags: ["unsure", "spam"] }) : [];
      idsByFolder.set(folderId, new Map(listed.map(({ headerKey, id }) => [headerKey, id])));
    }
    const messageId = idsByFolder.get(folderId)?.get(ref.headerKey);
    if (undone || messageId === undefined || (await store.examplesOf([ref]))[0]) continue;
    idsByFolder.get(folderId)?.delete(ref.headerKey);
    items.push({ messageId, subject, author, judgement: judgement as StoredJudgement });
  }
  return items;
}
