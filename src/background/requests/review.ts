import { difference } from "es-toolkit";
import type { ReviewItem } from "../../protocol.ts";
import type { Activity, StoredJudgement } from "../../storage/schema.ts";
import { DAY_MS } from "../../time.ts";
import type { Context } from "../core/context.ts";
import { findAll, placeOf } from "../core/finding.ts";
import { type Backlog, MAX_UNSURE, placeIn } from "../safety-net/backlog.ts";
import type { Query } from "../thunderbird/port.ts";
import { listed } from "./listed.ts";

const MAX_JUNKED = 20;
/** Good mail is seldom dated this long before it is judged, even after a holiday. */
const EARLIEST_DATE_MS = 30 * DAY_MS;

/** Unanswered mail that is still where Thresher left it: the unsure, newest first, then the least certain spam. */
export async function getReview(context: Context, backlog: Backlog): Promise<ReviewItem[]> {
  const [unsure, spam] = await Promise.all([backlog.unanswered("unsure"), backlog.unanswered("spam")]);
  const leastCertain = spam
    .filter(({ judgement }) => !judgement?.ruling)
    .sort((a, b) => (a.judgement?.score ?? 0) - (b.judgement?.score ?? 0))
    .slice(0, MAX_JUNKED);
  const from = Math.min(...leastCertain.map(({ at }) => at)) - EARLIEST_DATE_MS;
  const [asked, junked] = await Promise.all([
    itemsOf(context, unsure.reverse(), { tags: ["unsure"] }),
    itemsOf(context, leastCertain, { tags: ["spam"], from }),
  ]);
  // A tag can be taken off unseen, and the toolbar button must not go on counting that message.
  const missing = difference(
    unsure.map(({ at }) => at),
    asked.map(({ entry }) => entry),
  );
  await context.store.setState("missingFromReview", missing);
  backlog.recount();
  return [...asked.slice(0, MAX_UNSURE), ...junked];
}

async function itemsOf({ mailbox }: Context, entries: Activity[], query: Query): Promise<ReviewItem[]> {
  const items = new Map<Activity, ReviewItem>();
  for (const [folderId, group] of Map.groupBy(entries, (entry) => placeIn(entry).folderId)) {
    const folder = await mailbox.folder(folderId);
    if (!folder) continue;
    const place = await placeOf(mailbox, folder);
    const alike = Map.groupBy(await findAll(mailbox, folder, query), ({ headerKey }) => headerKey);
    for (const entry of group) {
      const message = alike.get(placeIn(entry).headerKey)?.pop();
      const judgement = entry.judgement as StoredJudgement;
      if (message) items.set(entry, { ...listed(message, place), entry: entry.at, judgement });
    }
  }
  return entries.flatMap((entry) => items.get(entry) ?? []);
}
