import type { IDBPDatabase } from "idb";
import { type Excerpt1, upgradeExcerpt } from "./excerpt-2.ts";
import type { Upgrade } from "./migration.ts";

/** A full store does not fit in memory at once. */
const PAGE_SIZE = 200;

/** Gives every example an excerpt of format 2. Their fingerprints stay, so their messages are still recognised. */
export async function upgradeExamples(_: IDBPDatabase, upgrade: Upgrade): Promise<void> {
  const store = upgrade.objectStore("examples");
  store.createIndex("sender", ["excerpt.from.address", "label"]);
  for (let rest: IDBKeyRange | undefined; ; ) {
    const page: { fingerprint: string; excerpt: Excerpt1 }[] = await store.getAll(rest, PAGE_SIZE);
    const last = page.at(-1);
    if (!last) return;
    const upgraded = page.map((example) => ({ ...example, excerpt: upgradeExcerpt(example.excerpt) }));
    await Promise.all(upgraded.map((example) => store.put(example)));
    rest = IDBKeyRange.lowerBound(last.fingerprint, true);
  }
}
