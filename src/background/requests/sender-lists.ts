// The user's changes to the allow and block lists.

import { countBy, partition } from "es-toolkit";
import { patternsOver, type SenderRule } from "../../classifier/sender-rules.ts";
import { isPublicMail, siteOf } from "../../classifier/senders/sites.ts";
import type { Caution } from "../../message-protocol.ts";
import type { Context } from "../core/context.ts";
import { MAX_TEXT_LENGTH } from "../effects/journal.ts";
import type { Message } from "../thunderbird/port.ts";

/** Gives the key of its activity entry, if there was anything to change. `about` is the message that led to it. */
export async function changeSenders(
  { store, senders, jobs }: Context,
  patterns: readonly string[],
  change: SenderRule["kind"] | "remove",
  about?: Message,
): Promise<number | undefined> {
  if (patterns.length === 0) return undefined;
  const ruled = await senders.change(patterns, change);
  const at = jobs.uniqueTime();
  const subject = (about?.subject ?? "").slice(0, MAX_TEXT_LENGTH);
  const author = (about?.author ?? patterns.join(", ")).slice(0, MAX_TEXT_LENGTH);
  await store.activity.put([{ at, actor: "user", subject, author, messages: [], ruled }]);
  return at;
}

/** Gives the user's own addresses among the patterns, which are left out. */
export async function addSenders(
  context: Context,
  patterns: readonly string[],
  kind: SenderRule["kind"],
): Promise<string[]> {
  const { ownAddresses } = await context.senders.policy();
  const [own, others] = partition(patterns, (pattern) => ownAddresses.has(pattern));
  await changeSenders(context, others, kind);
  return own;
}

/** At most one for each pattern. */
export async function findCautions(
  { store, senders }: Context,
  patterns: readonly string[],
  kind: SenderRule["kind"],
): Promise<Caution[]> {
  const wide = patterns.filter((pattern) => !pattern.includes("@"));
  const isEnding = (pattern: string): boolean => pattern.startsWith("*.");
  const isFreeMail = (pattern: string): boolean => !isEnding(pattern) && isPublicMail(siteOf(pattern));
  if (kind === "allow")
    return wide
      .filter((one) => isEnding(one) || isFreeMail(one))
      .map((pattern) => ({ pattern, kind: "manySenders" }));
  const own = new Set([...(await senders.policy()).ownAddresses].flatMap(patternsOver));
  const good = wide.some(isEnding) ? await store.goodSenders() : [];
  const covered = countBy(good.flatMap(patternsOver).filter(isEnding), (pattern) => pattern);
  return wide.flatMap((pattern): Caution[] => {
    if (own.has(pattern)) return [{ pattern, kind: "ownDomain" }];
    if (isFreeMail(pattern)) return [{ pattern, kind: "freeMail" }];
    const count = isEnding(pattern) && covered[pattern];
    return count ? [{ pattern, kind: "goodSenders", count }] : [];
  });
}
