// The safety net's findings, as the Overview offers them.

import type { Label } from "../../classifier/method.ts";
import type { Offer, Settlement } from "../../protocol.ts";
import type { Finding } from "../../storage/schema.ts";
import type { Answers } from "../answers/answers.ts";
import type { Context } from "../core/context.ts";
import { findLike, placeOf } from "../core/finding.ts";
import { readAll } from "../core/reading.ts";
import type { Backlog } from "../safety-net/backlog.ts";
import type { Findings } from "../safety-net/findings.ts";
import type { Message } from "../thunderbird/port.ts";
import { isInJunk } from "../workflow/places.ts";
import { answerAll, findListed, listed } from "./listed.ts";

export async function getOffers(context: Context, backlog: Backlog): Promise<Offer[]> {
  const { mailbox } = context;
  const offers: Offer[] = [];
  for (const [folderId, findings] of Map.groupBy(await backlog.offers(), (finding) => finding.folderId)) {
    const folder = await mailbox.folder(folderId);
    if (!folder) continue;
    const place = await placeOf(mailbox, folder);
    const alike = Map.groupBy(await findLike(mailbox, folder, findings), ({ headerKey }) => headerKey);
    for (const finding of findings) {
      const message = await theOne(context, finding, alike.get(finding.headerKey) ?? []);
      const { fingerprint, looksLike, isSure } = finding;
      if (message) offers.push({ ...listed(message, place), fingerprint, looksLike, isSure });
    }
  }
  return offers.sort((a, b) => b.date - a.date);
}

/** A scam can copy the headers of good mail, but not its fingerprint. */
async function theOne(context: Context, finding: Finding, alike: Message[]): Promise<Message | undefined> {
  if (alike.length <= 1) return alike[0];
  const { mails } = await readAll(context, alike);
  return mails.find(({ fingerprint }) => fingerprint === finding.fingerprint)?.message;
}

/** The ticked ones are answers. The others are only left alone: leaving a box empty says too little to learn from. */
export async function settleOffers(
  context: Context,
  answers: Answers,
  findings: Findings,
  ticked: readonly Offer[],
  left: readonly Offer[],
): Promise<Settlement> {
  const messages = await findListed(context, ticked);
  const given = messages.map((message): [Message, Label] => [message, isInJunk(message) ? "ham" : "spam"]);
  const entries = await answerAll(answers, given);
  await findings.setDeclined(left, true);
  const declined = left.map(({ folderId, fingerprint }) => ({ folderId, fingerprint }));
  return { answered: messages.length, entries, declined };
}
