import type { MessageRecord } from "../../storage/schema.ts";
import type { Content, Message } from "../thunderbird/port.ts";
import type { Context } from "./context.ts";

/** A message that has been read. */
export interface Mail extends Content {
  message: Message;
}

export interface KnownMail extends Mail {
  record: MessageRecord;
}

/** Messages that have left their folder are in neither list. */
export interface Reading {
  mails: Mail[];
  unreadable: { message: Message; error: unknown }[];
}

/** One unreadable message does not hold up the rest. */
export async function readAll({ mailbox }: Context, messages: readonly Message[]): Promise<Reading> {
  const results = await Promise.allSettled(
    messages.map(async (message) => {
      const content = await mailbox.read(message);
      return content && { ...content, message };
    }),
  );
  return {
    mails: results.flatMap((result) => (result.status === "fulfilled" && result.value ? [result.value] : [])),
    unreadable: results.flatMap((result, index) =>
      result.status === "rejected" ? [{ message: messages[index] as Message, error: result.reason }] : [],
    ),
  };
}

/** Throws if any message is there but cannot be read. */
export async function readEvery(context: Context, messages: readonly Message[]): Promise<Mail[]> {
  const { mails, unreadable } = await readAll(context, messages);
  if (unreadable[0]) throw unreadable[0].error;
  return mails;
}

/** Each mail with its record, which is a new one if Thresher has not seen it. */
export async function withRecords({ store, clock }: Context, mails: readonly Mail[]): Promise<KnownMail[]> {
  const records = await store.records.get(mails.map(({ fingerprint }) => fingerprint));
  return mails.map((mail, index) => {
    const { headerKey, folder } = mail.message;
    const { fingerprint } = mail;
    const record = records[index] ?? {
      fingerprint,
      headerKey,
      seenAt: clock.now(),
      state: "new",
      folderId: folder.id,
    };
    return { ...mail, record };
  });
}
