import type { Verdict } from "../classifier/verdict.ts";
import type { ReviewItem } from "../protocol.ts";
import type { Activity, Judgement, MessageRef } from "../storage/schema.ts";
import { DAY_MS } from "../time.ts";
import { getDatabase } from "./database.ts";
import { findMessages } from "./listing.ts";
import { headerKeyOf } from "./messages.ts";
import { TAGS } from "./tags.ts";

const REVIEWED_MS = 30 * DAY_MS;
const MAX_UNSURE = 100;
const MAX_JUNKED = 20;

/** Unanswered mail that is still where Thresher left it: the unsure, newest first, then the least certain spam. */
export async function getReview(): Promise<ReviewItem[]> {
  const [unsure, spam] = await Promise.all([judgedAs("unsure"), judgedAs("spam")]);
  const byScore = spam
    .filter(({ judgement }) => !judgement?.ruling)
    .sort((a, b) => (a.judgement?.score ?? 0) - (b.judgement?.score ?? 0));
  const [asked, junked] = await Promise.all([
    stillOpen(unsure.reverse(), MAX_UNSURE),
    stillOpen(byScore, MAX_JUNKED),
  ]);
  return [...asked, ...junked];
}

async function judgedAs(verdict: Verdict): Promise<Activity[]> {
  const range = IDBKeyRange.bound([verdict, Date.now() - REVIEWED_MS], [verdict, Number.POSITIVE_INFINITY]);
  return (await getDatabase()).getAllFromIndex("activity", "verdict", range);
}

async function stillOpen(entries: Activity[], limit: number): Promise<ReviewItem[]> {
  const db = await getDatabase();
  const idsByFolder = new Map<string, Map<number, number>>();
  const items: ReviewItem[] = [];
  for (const { messages, subject, author, judgement, undone } of entries) {
    if (items.length === limit) break;
    const { from, to, headerKey, fingerprint } = messages[0] as MessageRef;
    const folderId = to ?? from;
    if (!idsByFolder.has(folderId)) {
      const tags = { mode: "any" as const, tags: { [TAGS.unsure.key]: true, [TAGS.spam.key]: true } };
      // The folder may be gone.
      const listed = await findMessages(to ? { folderId } : { folderId, tags }).catch(() => []);
      idsByFolder.set(folderId, new Map(listed.map((message) => [headerKeyOf(message), message.id])));
    }
    const messageId = idsByFolder.get(folderId)?.get(headerKey);
    if (undone || messageId === undefined || (await db.getKey("examples", fingerprint))) continue;
    idsByFolder.get(folderId)?.delete(headerKey);
    items.push({ messageId, subject, author, judgement: judgement as Judgement });
  }
  return items;
}
