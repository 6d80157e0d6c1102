import type { Database } from "./database.ts";
import { latestTaught } from "./examples.ts";
import type { Pupil } from "./pupil.ts";

/** About as many as a first run learns, and as can be learned in a second or two. */
export const STOPGAP_EXAMPLES = 1000;

/**
 * Makes a new pupil skip all but the latest examples, and says whether there were any to skip. It still learns what
 * the user has called good, so that such mail is not junked while the whole replay runs.
 */
export async function skipToLatest(db: Database, pupil: Pupil, count: number): Promise<boolean> {
  const newest = await db.transaction("examples").store.index("order").openKeyCursor(null, "prev");
  const lastSkipped = (await newest?.advance(count))?.key[0];
  if (lastSkipped === undefined) return false;
  const good = await latestTaught(db, "user", "ham", count);
  pupil.teach(good.filter(({ order }) => order <= lastSkipped));
  pupil.lastOrder = lastSkipped;
  return true;
}
