import { type IDBPDatabase, unwrap } from "idb";
import { type Excerpt1, upgradeExcerpt } from "./excerpt-2.ts";
import type { Upgrade } from "./migration.ts";

/** A full store does not fit in memory at once. */
const PAGE_SIZE = 200;

/** Gives every example an excerpt of format 2. Their fingerprints stay, so their messages are still recognised. */
export async function upgradeExamples(_: IDBPDatabase, upgrade: Upgrade): Promise<void> {
  const store = upgrade.objectStore("examples");
  for (let next = store.getAll(null, PAGE_SIZE); ; ) {
    const page: { fingerprint: string; excerpt: Excerpt1 }[] = await next;
    const last = page.at(-1);
    if (!last) break;
    // The database reads and writes while this page is worked on. A write that fails aborts the upgrade.
    next = store.getAll(IDBKeyRange.lowerBound(last.fingerprint, true), PAGE_SIZE);
    for (const example of page) unwrap(store).put({ ...example, excerpt: upgradeExcerpt(example.excerpt) });
  }
  store.createIndex("sender", ["excerpt.from.address", "label"]);
}
