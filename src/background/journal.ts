import type { Activity, Example, MessageRef } from "../storage/schema.ts";
import { uniqueTime } from "./database.ts";
import type { Mail } from "./reading.ts";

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

/** For a lesson that moved no mail. */
export function refToExample({ fingerprint }: Example): MessageRef {
  return { accountId: "", fingerprint, headerMessageId: "", headerKey: 0, from: "" };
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
