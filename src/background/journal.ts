import type { Activity, MessageRef } from "../storage/schema.ts";
import { uniqueTime } from "./database.ts";
import type { Mail } from "./messages.ts";

const MAX_TEXT_LENGTH = 200;

export function refTo({ message, record, movedTo }: Mail): MessageRef {
  const { accountId, fingerprint, headerKey } = record;
  return {
    accountId,
    fingerprint,
    headerKey,
    headerMessageId: message.headerMessageId,
    from: message.folder?.id ?? "",
    to: movedTo,
  };
}

/** An activity entry about one message. */
export function entryFor(mail: Mail, actor: Activity["actor"], at = uniqueTime()): Activity {
  const { subject, author } = mail.message;
  return {
    at,
    actor,
    subject: subject.slice(0, MAX_TEXT_LENGTH),
    author: author.slice(0, MAX_TEXT_LENGTH),
    messages: [refTo(mail)],
  };
}
