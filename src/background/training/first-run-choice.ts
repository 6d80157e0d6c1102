// Which of the user's existing mail the first run learns from.

import { uniqBy } from "es-toolkit";
import { addressIn } from "../../mail/addresses.ts";
import { arrivalTime } from "../../mail/excerpt.ts";
import type { MessageRecord } from "../../storage/schema.ts";
import type { Context } from "../core/context.ts";
import { keysNeverToLearn } from "../core/finding.ts";
import type { Mail } from "../core/reading.ts";
import type { Folder, Message, Role } from "../thunderbird/port.ts";
import { type Candidate, newest, newestIn, rankByArrival } from "./folder-learning.ts";
import { natureOf } from "./sent-mail.ts";

/** The newest messages taken from each account. More would make the first run long and add little. */
const QUOTAS = [
  { roles: ["junk"], label: "spam", limit: 1000 },
  { roles: ["inbox", "archives", "ordinary"], label: "ham", limit: 1500 },
  { roles: ["sent"], label: "ham", limit: 300 },
] as const;
/** People keep samples of bad mail in folders of their own. */
const SAMPLES = /spam|junk|phish|scam|fraud|virus|malware|quarant|abuse/i;

export function isSource({ role, path }: Folder): boolean {
  if (role === "ordinary" || role === "archives") return !SAMPLES.test(path);
  return QUOTAS.some(({ roles }) => (roles as readonly Role[]).includes(role));
}

/**
 * From folders of one account. Leaves out what Thresher has seen before: that is how an interrupted run resumes.
 * `isInDoubt` is for mail that has been in Spam.
 */
export async function chooseCandidates(
  context: Context,
  folders: readonly Folder[],
  isInDoubt: (message: Message) => boolean,
): Promise<Candidate[]> {
  const { ownAddresses } = await context.senders.policy();
  const excluded = await keysNeverToLearn(context, folders[0]?.accountId ?? "");
  const candidates: Candidate[] = [];
  for (const { roles, label, limit } of QUOTAS) {
    const fits = (message: Message): boolean => {
      if (excluded.has(message.headerKey)) return false;
      if (label === "spam" || message.folder.role === "sent") return true;
      // Gmail's All Mail holds sent mail too.
      if (!message.isRead || ownAddresses.has(addressIn(message.author))) return false;
      return !message.isMarkedSpam && !isInDoubt(message);
    };
    let found: Message[] = [];
    for (const role of roles) {
      for (const folder of folders.filter((one) => one.role === role)) {
        // Once the quota is full, nothing older can get into it.
        const more = await newestIn(context, folder, fits, limit, found[limit - 1]?.date);
        found = newest(
          uniqBy([...found, ...more], ({ headerKey }) => headerKey),
          limit,
        );
      }
    }
    candidates.push(...rankByArrival(found, label));
  }
  const records = await context.store.records.likely(candidates.map(({ message }) => message));
  return candidates.filter((_, index) => records[index]?.length === 0);
}

/** What was delivered after `since` is yet to be judged, or may have been moved by the built-in filter. */
export function isTrustworthy({ message, excerpt }: Mail, record: MessageRecord, since: number): boolean {
  if (record.state !== "new" || record.judgement) return false;
  if (message.folder.role === "sent") return natureOf(excerpt) === "written";
  const isOld = (arrivalTime(excerpt) ?? message.date) <= since;
  return isOld || (message.folder.role === "junk" && !message.isMarkedSpam);
}
