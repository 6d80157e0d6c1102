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
    const upgraded = page.map((example) => ({ ...example, excerpt: upgradeExcerpt(example.excerpt) }));
    // Asked for first, the next page is worked on while this one is written. A write that fails aborts the upgrade.
    next = store.getAll(IDBKeyRange.lowerBound(last.fingerprint, true), PAGE_SIZE);
    for (const example of upgraded) unwrap(store).put(example);
  }
  store.createIndex("sender", ["excerpt.from.address", "label"]);
}
