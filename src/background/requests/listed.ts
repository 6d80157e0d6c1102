// The messages that pages list. A page may stay open while they move and come back under other ids.

import type { Label } from "../../classifier/method.ts";
import { addressIn } from "../../mail/addresses.ts";
import type { Glimpse, Listed } from "../../protocol.ts";
import type { Answers } from "../answers/answers.ts";
import type { Context } from "../core/context.ts";
import { findLike } from "../core/finding.ts";
import { Refusal } from "../core/refusal.ts";
import type { Message } from "../thunderbird/port.ts";
import { saidByButton } from "../workflow/gestures.ts";
import { mailWithId } from "./on-message.ts";
import { reasonsFor } from "./reasons.ts";

const MAX_TEXT_LENGTH = 200;
const GLIMPSE_LENGTH = 600;

/** `place` is its folder's name as the user knows it. */
export function listed(message: Message, place: string): Listed {
  const { id, headerKey, headerMessageId, date, folder, subject, author } = message;
  return {
    id,
    headerKey,
    headerMessageId,
    date,
    folderId: folder.id,
    place,
    subject: subject.slice(0, MAX_TEXT_LENGTH),
    author: author.slice(0, MAX_TEXT_LENGTH),
    address: addressIn(author),
  };
}

/** Those that are still, or again, in their folder. */
export async function findListed({ mailbox }: Context, items: readonly Listed[]): Promise<Message[]> {
  const current = await Promise.all(items.map((item) => mailbox.refresh(item)));
  const found = current.filter((message) => message !== undefined);
  const missing = items.filter((_, index) => !current[index]);
  for (const [folderId, group] of Map.groupBy(missing, (item) => item.folderId)) {
    const folder = await mailbox.folder(folderId);
    if (!folder) continue;
    await mailbox.untilSettled(folder);
    // Of two with the same headers, the one that the user has not seen may be a forgery.
    const alike = Map.groupBy(await findLike(mailbox, folder, group), ({ headerKey }) => headerKey);
    found.push(...[...alike.values()].filter((messages) => messages.length === 1).flat());
  }
  return found;
}

export async function locateListed(context: Context, item: Listed): Promise<Message> {
  const [message] = await findListed(context, [item]);
  if (!message) throw new Refusal("errorMessageGone");
  return message;
}

export async function glimpse(context: Context, item: Listed): Promise<Glimpse> {
  const mail = await mailWithId(context, (await locateListed(context, item)).id);
  const [reasons = []] = await reasonsFor(context, [mail]);
  return { reasons, text: mail.excerpt.text.slice(0, GLIMPSE_LENGTH) };
}

/** Gives the activity entries that undo it. */
export function answerAll(
  answers: Answers,
  given: readonly [message: Message, label: Label][],
): Promise<number[]> {
  return answers.giveAndWait(
    given.map(([message, label]) => ({ message, said: saidByButton(message, label) })),
  );
}
