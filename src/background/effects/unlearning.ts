import { partition } from "es-toolkit";
import type { Context } from "../core/context.ts";

/**
 * Takes back what an activity entry learned from these messages, and gives back the examples that it replaced.
 * Once that is all of its messages, the sender entries are as before too, and the entry is undone.
 */
export async function takeBack(
  { store, learner, senders }: Context,
  at: number,
  messages: readonly { fingerprint: string }[],
): Promise<void> {
  const entry = await store.activity.get(at);
  if (!entry || entry.undone) return;
  const fingerprints = new Set(messages.map(({ fingerprint }) => fingerprint));
  const [taken, left] = partition(entry.messages, ({ fingerprint }) => fingerprints.has(fingerprint));
  if (entry.lesson) {
    const own = (await store.examplesOf(taken)).flatMap((example) =>
      example?.taughtAt === at ? [example.fingerprint] : [],
    );
    await (await learner.trainer()).remove(own, entry.lesson.replaced);
    const counted = taken.flatMap(({ accountId, counted }) =>
      counted ? [{ accountId, count: counted }] : [],
    );
    await store.activity.count(counted, at, -1);
  }
  if (left.length > 0) {
    const bulk = entry.bulk && { ...entry.bulk, count: left.length };
    return store.activity.put([{ ...entry, messages: left, bulk }]);
  }
  await senders.putBack(entry.switchedOff ?? []);
  if (entry.ruled) await senders.restore(entry.ruled);
  await store.activity.put([{ ...entry, undone: true }]);
}
