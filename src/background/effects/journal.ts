import { omit } from "es-toolkit";
import type { Activity, Answer, Example, MessageRef } from "../../storage/schema.ts";
import type { Context } from "../core/context.ts";
import type { Mail } from "../core/reading.ts";
import type { Work } from "./carry-out.ts";

export const MAX_TEXT_LENGTH = 200;

export function refTo({ message, fingerprint, destination }: Mail & Pick<Work, "destination">): MessageRef {
  const { folder, headerKey, headerMessageId } = message;
  const { accountId, id: from } = folder;
  return { accountId, fingerprint, headerKey, headerMessageId, from, to: destination?.id };
}

/** For a lesson that moved no mail. */
export function refToExample({ fingerprint }: Example): MessageRef {
  return { accountId: "", fingerprint, headerMessageId: "", headerKey: 0, from: "" };
}

export function withoutExcerpt(example: Example): Omit<Example, "excerpt"> {
  return omit(example, ["excerpt"]);
}

/** An activity entry about one message. */
export function entryFor(mail: Mail, actor: Activity["actor"], at: number): Activity {
  const { subject, author } = mail.message;
  return {
    at,
    actor,
    subject: subject.slice(0, MAX_TEXT_LENGTH),
    author: author.slice(0, MAX_TEXT_LENGTH),
    messages: [refTo(mail)],
  };
}

export async function logVerdicts({ store, jobs, clock }: Context, works: readonly Work[]): Promise<void> {
  const entries = works.flatMap((work) => {
    const { effects, record, next, message } = work;
    if (!effects.logVerdict || !next.judgement) return [];
    const hasMoved = record.state === "moving" && record.folderId !== message.folder.id;
    const ref = hasMoved ? { ...refTo(work), from: record.folderId, to: message.folder.id } : refTo(work);
    return [{ ...entryFor(work, "thresher", jobs.uniqueTime()), messages: [ref], judgement: next.judgement }];
  });
  const counted = entries.map(({ messages, judgement }) => ({
    accountId: messages[0]?.accountId ?? "",
    count: judgement.verdict,
  }));
  await Promise.all([store.activity.put(entries), store.activity.count(counted, clock.now())]);
}

/** Adds the way that each message went to its answer's entry, for Undo. */
export function logMoves(context: Context, works: readonly Work[]): Promise<void> {
  const moved = works.filter(({ answer, destination }) => answer && (answer.from || destination));
  return amendEntries(context, moved, (_, ref, { answer, destination, message }) => {
    ref.from = answer?.from ?? ref.from;
    ref.to = (destination ?? message.folder).id;
  });
}

/** Changes what the entry of each work's answer says of its message, making the entry if there is none. */
export async function amendEntries(
  { store }: Context,
  works: readonly Work[],
  amend: (entry: Activity, ref: MessageRef, work: Work) => void,
): Promise<void> {
  const groups = Map.groupBy(works, ({ answer }) => (answer as Answer).entry);
  const entries = [...groups].map(async ([at, group]) => {
    const entry = (await store.activity.get(at)) ?? {
      ...entryFor(group[0] as Work, "user", at),
      messages: [],
    };
    const refs = new Map(entry.messages.map((ref) => [ref.fingerprint, ref]));
    for (const work of group) {
      const ref = refs.get(work.fingerprint) ?? { ...refTo(work), to: undefined };
      refs.set(work.fingerprint, ref);
      amend(entry, ref, work);
    }
    entry.messages = [...refs.values()];
    const bulk = { kind: "answer", count: refs.size } as const;
    return refs.size > 1 ? { ...entry, bulk, subject: "", author: "" } : entry;
  });
  await store.activity.put(await Promise.all(entries));
}
