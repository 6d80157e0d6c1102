// Whom the user has written to, and so wants to hear from.

import { chunk } from "es-toolkit";
import { ruleFor } from "../../classifier/sender-rules.ts";
import { addressIn } from "../../mail/addresses.ts";
import type { Context } from "../core/context.ts";
import { findAll } from "../core/finding.ts";
import { BATCH_SIZE } from "../core/jobs.ts";
import { type Mail, readAll } from "../core/reading.ts";
import type { Folder, Message } from "../thunderbird/port.ts";
import { newest } from "./folder-learning.ts";
import { natureOf, repliedTo } from "./sent-mail.ts";

/** Only its content tells a letter from an automatic reply, so the newest few to each address are read. */
const TRIES_FOR_AN_ADDRESS = 3;
const MAX_READ = 3000;

/** Notes the recipients of sent mail, unless it was automatic, a refusal, or a reply to what `isSuspect`. */
export async function noteCorrespondents(
  { senders }: Context,
  sent: readonly Mail[],
  isSuspect: (headerMessageId: string) => boolean,
): Promise<void> {
  const rules = await senders.rules();
  const addresses = sent.flatMap(({ excerpt, message }) => {
    const [nature, original] = [natureOf(excerpt), repliedTo(excerpt)];
    const recipients = message.recipients.map(addressIn);
    if (nature === "automatic" || nature === "refusal") return [];
    if (nature === "forward" || original === undefined) return recipients;
    return isSuspect(original)
      ? []
      : recipients.filter((address) => ruleFor(address, rules)?.kind !== "block");
  });
  await senders.addCorrespondents([...new Set(addresses)].filter(Boolean));
}

/** For the first run. `spam` is the mail in the account's Spam folders. */
export async function noteOldCorrespondents(
  context: Context,
  sentFolder: Folder,
  spam: readonly Message[],
): Promise<void> {
  const { mailbox, store } = context;
  const spamIds = new Set(spam.map(({ headerMessageId }) => headerMessageId));
  let unread = newest(await findAll(mailbox, sentFolder), Number.POSITIVE_INFINITY);
  let allowance = MAX_READ;
  for (let round = 0; round < TRIES_FOR_AN_ADDRESS; round++) {
    const covered = new Set(await store.correspondents.keys());
    const chosen = new Set<Message>();
    for (const message of unread) {
      const others = message.recipients.map(addressIn).filter((address) => !covered.has(address));
      if (others.length > 0 && chosen.size < allowance) chosen.add(message);
      for (const address of others) covered.add(address);
    }
    for (const batch of chunk([...chosen], BATCH_SIZE))
      await noteCorrespondents(context, (await readAll(context, batch)).mails, (id) => spamIds.has(id));
    unread = unread.filter((message) => !chosen.has(message));
    allowance -= chosen.size;
  }
}
