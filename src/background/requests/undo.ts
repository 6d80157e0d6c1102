import { chunk } from "es-toolkit";
import type { Activity, MessageRef } from "../../storage/schema.ts";
import type { WaitingAnswers } from "../answers/waiting.ts";
import type { Context } from "../core/context.ts";
import { findLike } from "../core/finding.ts";
import { MOVES_AT_ONCE } from "../core/jobs.ts";
import { readAll, readEvery } from "../core/reading.ts";
import { Refusal } from "../core/refusal.ts";
import { send, throwIfFailed } from "../effects/sending.ts";
import { takeBack } from "../effects/unlearning.ts";
import { type Folder, type Message, NoContent } from "../thunderbird/port.ts";

/** Puts the mail, the lesson and any sender entries back as they were. It ends once the scores are as before. */
export async function undo(context: Context, waiting: WaitingAnswers, at: number): Promise<void> {
  const { store, learner, senders, jobs } = context;
  // An answer that is still waiting would redo what is undone here.
  await waiting.drop(waiting.all().filter(({ entry }) => entry === at));
  const entry = await jobs.inTurn(() => store.activity.get(at));
  if (!entry || entry.undone) return;
  const examples = await store.examplesOf(entry.messages);
  const isOverruled = (index: number): boolean =>
    (examples[index]?.taughtAt ?? 0) > at && examples[index]?.teacher === "user";
  const refs = entry.messages.filter((_, index) => !isOverruled(index));
  const hasRules = entry.ruled !== undefined && (await senders.stillStanding(entry.ruled)).length > 0;
  if (refs.length === 0 && !hasRules)
    throw new Refusal(entry.messages.length > 0 ? "errorAnsweredSince" : "errorRuledSince");
  const missing = await restoreFolders(context, entry, refs);
  if (!entry.lesson && !hasRules && missing === refs.length) throw new Refusal("errorMessageGone");
  await jobs.inTurn(() => takeBack(context, at, entry.messages));
  await learner.settle();
}

/** Gives the number of messages that are no longer where they were put. */
async function restoreFolders(
  context: Context,
  { actor, bulk }: Activity,
  refs: MessageRef[],
): Promise<number> {
  const { mailbox } = context;
  if (bulk?.kind === "learn" || actor === "habit") return 0;
  let missing = 0;
  for (const group of Map.groupBy(refs, ({ from, to }) => `${from}\n${to}`).values()) {
    const { from, to = from } = group[0] as MessageRef;
    const [source, current] = await Promise.all([mailbox.folder(from), mailbox.folder(to)]);
    const wanted = new Set(group.map(({ fingerprint }) => fingerprint));
    if (source && current) {
      const found = new Set<string>();
      for (const batch of chunk(await findReadable(context, current, group), MOVES_AT_ONCE)) {
        const mails = (await readEvery(context, batch)).filter(({ fingerprint }) => wanted.has(fingerprint));
        throwIfFailed(await send(context, mails, { id: source.id, isJunk: source.role === "junk" }));
        for (const { fingerprint } of mails) found.add(fingerprint);
      }
      missing -= found.size;
    }
    missing += wanted.size;
  }
  return missing;
}

/** After a move that Ctrl+Z can undo, an IMAP folder may list stand-ins with no content until it is next fetched. */
async function findReadable(context: Context, folder: Folder, refs: MessageRef[]): Promise<Message[]> {
  const { mailbox } = context;
  await mailbox.untilSettled(folder);
  const found = await findLike(mailbox, folder, refs);
  const { unreadable } = await readAll(context, found.slice(0, 1));
  if (!(unreadable[0]?.error instanceof NoContent)) return found;
  await mailbox.sync([folder]);
  await mailbox.untilFilled([folder]);
  return findLike(mailbox, folder, refs);
}
