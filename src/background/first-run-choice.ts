// Which of the user's existing mail the first run learns from.

import { uniqBy } from "es-toolkit";
import { addressIn } from "../mail/addresses.ts";
import { arrivalTime } from "../mail/excerpt.ts";
import { noteCorrespondents } from "./acquaintances.ts";
import { type Candidate, newest, newestIn, rankByArrival } from "./folder-learning.ts";
import { type Folder, ownRoleOf, roleOf } from "./folders.ts";
import { KnownMail } from "./known-mail.ts";
import { pagesMatching } from "./listing.ts";
import { headerKeyOf, likelyRecords, type Message } from "./messages.ts";
import type { Mail } from "./reading.ts";
import { getRuleBook } from "./senders.ts";

/** The newest messages taken from each account. More would make the first run long and add little. */
const QUOTAS = [
  { roles: ["junk"], label: "spam", limit: 1000 },
  { roles: ["inbox", "archives"], label: "ham", limit: 1500 },
  { roles: ["sent"], label: "ham", limit: 300 },
] as const;

export function isSource(folder: Folder): boolean {
  return QUOTAS.some(({ roles }) => roles.some((role) => role === ownRoleOf(folder)));
}

/** Leaves out what Thresher has seen before: that is how an interrupted run resumes. */
export async function chooseCandidates(folders: Folder[]): Promise<Candidate[]> {
  const { ownAddresses } = await getRuleBook();
  const candidates: Candidate[] = [];
  for (const { roles, label, limit } of QUOTAS) {
    const found: Message[] = [];
    for (const folder of folders.filter((folder) => roles.some((role) => role === roleOf(folder)))) {
      // What reached the Inbox after the install is yet to be judged.
      const known = roleOf(folder) === "inbox" ? await KnownMail.of(folder) : undefined;
      const fits = (message: Message): boolean => {
        if (label === "spam") return true;
        // Gmail's All Mail holds sent mail too.
        if (roleOf(folder) !== "sent" && (!message.read || ownAddresses.has(addressIn(message.author))))
          return false;
        return !message.junk && (known?.has(message) ?? true);
      };
      if (roleOf(folder) === "sent") {
        for await (const page of pagesMatching({ folderId: folder.id })) await noteCorrespondents(page);
      }
      found.push(...(await newestIn(folder, fits, limit)));
    }
    candidates.push(...rankByArrival(newest(uniqBy(found, headerKeyOf), limit), label));
  }
  const records = await Promise.all(candidates.map(({ message }) => likelyRecords(message)));
  return candidates.filter((_, index) => records[index]?.length === 0);
}

export function isTrustworthy({ message, excerpt, record }: Mail, since: number): boolean {
  if (record.done || record.judgement) return false;
  // A mark on spam that came after the install may be the built-in filter's.
  return !message.junk || (arrivalTime(excerpt) ?? 0) < since;
}
