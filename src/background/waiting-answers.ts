// An answer is stored from the click until it is carried out, and its message may move in the meantime.

import { delay } from "es-toolkit";
import type { Answer } from "../storage/schema.ts";
import { getDatabase } from "./database.ts";
import { accountIdOf, mayLearnFrom } from "./folders.ts";
import { findMessages, type Scope } from "./listing.ts";
import { headerKeyOf, type Message, refresh } from "./messages.ts";

export type Answered = Map<Message, Answer>;

/** The event that says where a message went can come this long after the message has left. */
const MOVE_EVENT_MS = 15_000;

/** Spares a search for the message of an answer given since the page woke. */
const messageIds = new Map<number, number>();

/** An answer given by moving a message takes the place of any that waited where it came from. */
export async function storeAnswers(answered: Answered): Promise<void> {
  const { store, done } = (await getDatabase()).transaction("answers", "readwrite");
  const moves = [...answered.values()].filter(({ from }) => from);
  const left = new Set(moves.map(({ from, headerKey }) => `${from} ${headerKey}`));
  // Marks come one message at a time, and a large selection would read all the others for each.
  const waiting = moves.length > 0 ? await store.getAll() : [];
  const replaced = waiting.filter(({ folderId, headerKey }) => left.has(`${folderId} ${headerKey}`));
  for (const [{ id }, { at }] of answered) messageIds.set(at, id);
  await Promise.all([
    ...replaced.map(({ at }) => store.delete(at)),
    ...[...answered.values()].map((answer) => store.put(answer)),
    done,
  ]);
}

/** The stored answers about mail that was in a folder, by header key. */
export async function answersWaitingIn(folderId: string): Promise<Map<number, Answer>> {
  const answers = await (await getDatabase()).getAll("answers");
  return new Map(
    answers.filter((answer) => answer.folderId === folderId).map((answer) => [answer.headerKey, answer]),
  );
}

/**
 * Sends answers after their mail, which the user or a message filter has put where it belongs. Mail that Not Spam
 * returns to a server's Inbox meets the filters again before it can be read.
 */
export function redirectAnswers(moved: Answered): Promise<void> {
  const redirect = ([message, answer]: [Message, Answer]): [Message, Answer] => [
    message,
    { ...answer, folderId: message.folder.id, relocate: false },
  ];
  return storeAnswers(new Map([...moved].map(redirect)));
}

export function wasGivenFor({ at }: Answer, { id }: Message): boolean {
  return messageIds.get(at) === id;
}

export async function locate(answer: Answer): Promise<Message | undefined> {
  const { at, folderId, headerKey } = answer;
  const id = messageIds.get(at);
  const known = id === undefined ? undefined : await refresh(id);
  // Thunderbird gives a stand-in's id to the next stand-in.
  if (known && headerKeyOf(known) === headerKey) return known;
  return folderId ? search(answer, { folderId }) : undefined;
}

/**
 * Gives answers whose mail is missing a last chance, and says whether any was found. The rest are dropped, so that they
 * do not come back to life if the mail returns one day.
 */
export async function traceOrDrop(answers: Answer[]): Promise<boolean> {
  await delay(MOVE_EVENT_MS);
  const db = await getDatabase();
  const traced: Answered = new Map();
  for (const { at } of answers) {
    const answer = await db.get("answers", at);
    if (!answer || (await locate(answer))) continue;
    // Not for spam, which is often deleted by the hundred: each search passes over the whole account.
    const accountId = answer.label === "ham" && answer.folderId && accountIdOf(answer.folderId);
    const message = accountId && (await search(answer, { accountId }));
    if (message && mayLearnFrom(message.folder)) traced.set(message, answer);
    else await db.delete("answers", at);
  }
  await redirectAnswers(traced);
  return traced.size > 0;
}

async function search({ headerMessageId, headerKey }: Answer, scope: Scope): Promise<Message | undefined> {
  // The folder or the account may itself be gone.
  const found = await findMessages({ ...scope, headerMessageId }).catch(() => []);
  return found.findLast((message) => headerKeyOf(message) === headerKey);
}
