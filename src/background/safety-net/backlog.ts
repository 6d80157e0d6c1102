import type { Verdict } from "../../classifier/verdict.ts";
import type { Waiting } from "../../protocol.ts";
import type { Activity, Finding, MessageRef } from "../../storage/schema.ts";
import type { Context } from "../core/context.ts";
import type { Censuses } from "../intake/censuses.ts";
import { type Findings, OFFERED_MS } from "./findings.ts";

export const MAX_UNSURE = 100;

type Place = Pick<Finding, "fingerprint" | "folderId" | "headerKey">;

/** Where Thresher left the message of a verdict's entry. */
export function placeIn({ messages }: Activity): Place {
  const { fingerprint, headerKey, from, to = from } = messages[0] as MessageRef;
  return { fingerprint, headerKey, folderId: to };
}

/** What waits for the user. It is told from the censuses, so no folder is searched and no example loaded. */
export class Backlog {
  #counted: { jobs: number; waiting: Waiting } | undefined;

  constructor(
    private readonly context: Context,
    private readonly censuses: Censuses,
    private readonly findings: Findings,
  ) {}

  /** The status is asked for several times a second, so this is worked out only after a job. */
  async counts(): Promise<Waiting> {
    const { store, jobs } = this.context;
    const { ended } = jobs;
    if (this.#counted?.jobs === ended) return this.#counted.waiting;
    const [unsure, offers, missing = []] = await Promise.all([
      this.unanswered("unsure"),
      this.offers(),
      store.getState("missingFromReview"),
    ]);
    const waiting = {
      unsure: Math.min(MAX_UNSURE, unsure.filter(({ at }) => !missing.includes(at)).length),
      offers: offers.length,
    };
    this.#counted = { jobs: ended, waiting };
    return waiting;
  }

  /** For a change that is no job. */
  recount(): void {
    this.#counted = undefined;
  }

  /** The entries of mail with this verdict that is still where Thresher left it, oldest first. */
  async unanswered(verdict: Verdict): Promise<Activity[]> {
    const { store, clock } = this.context;
    const entries = await store.activity.judgedAs(verdict, clock.now() - OFFERED_MS);
    const standing = entries.filter(({ undone }) => !undone);
    return this.#open(standing, placeIn);
  }

  async offers(): Promise<Finding[]> {
    const offered = (await this.findings.recent()).filter(({ isDeclined }) => !isDeclined);
    return this.#open(offered, (finding) => finding);
  }

  async #open<T>(items: readonly T[], placeOf: (item: T) => Place): Promise<T[]> {
    const { mailbox, store, clock, preferences } = this.context;
    if (items.length === 0) return [];
    const settled = await store.settledSince(clock.now() - OFFERED_MS);
    const open = new Set<T>();
    for (const [folderId, group] of Map.groupBy(items, (item) => placeOf(item).folderId)) {
      const folder = await mailbox.folder(folderId);
      if (!folder || !preferences.of(folder.accountId).enabled) continue;
      const census = await this.censuses.of(folder);
      for (const item of group)
        if (census.has(placeOf(item)) && !settled.has(placeOf(item).fingerprint)) open.add(item);
    }
    return items.filter((item) => open.has(item));
  }
}
