// Turns marks and moves into corrections, where they are the user's.

import pLimit from "p-limit";
import { putRecords } from "../storage/records.ts";
import type { Answer } from "../storage/schema.ts";
import { isBoundForJunk, isBuiltInMove, noteLeft, noteMoved, whoMarked } from "./attribution.ts";
import { correct, type Meaning, resumeCorrections } from "./corrections.ts";
import { getDatabase } from "./database.ts";
import { reviewBuiltInMark, reviewBuiltInMove } from "./filter.ts";
import { isOnServer, mayLearnFrom, roleOf } from "./folders.ts";
import { noteTraffic } from "./intake.ts";
import { inTurn, startJob } from "./jobs.ts";
import { allOf, type MessageList } from "./listing.ts";
import { headerKeyOf, likelyRecords, type Message } from "./messages.ts";
import { Recent } from "./recent.ts";
import { type Answered, answersWaitingIn, redirectAnswers, wasGivenFor } from "./waiting-answers.ts";

/** Finding out who acted takes a varying time, and the last answer must stay the last. */
const inOrder = pLimit(1);
const markedAsSpam = new Recent<number>(5000);
const markedAsGood = new Recent<number>(5000);

export async function onMarked(message: Message, junk: boolean): Promise<void> {
  const actor = whoMarked(message, junk);
  await inOrder(async () => {
    if ((await actor) === "built-in" && junk) startJob(() => inTurn(() => reviewBuiltInMark(message)));
    if ((await actor) !== "user" || !mayLearnFrom(message.folder)) return;
    (junk ? markedAsSpam : markedAsGood).add(headerKeyOf(message));
    (junk ? markedAsGood : markedAsSpam).take(headerKeyOf(message));
    const relocate = junk || roleOf(message.folder) === "junk";
    startJob(() => correct([message], { label: junk ? "spam" : "ham", relocate }, "after-mark"));
  });
}

export async function onMoved(originals: MessageList, moved: MessageList): Promise<void> {
  const from = (originals.messages[0] as Message | undefined)?.folder;
  // What a message filter moves on arrival is still new mail, to be judged where it lands.
  const isSettled = (message: Message): boolean => !message.new || !from || roleOf(from) === "junk";
  (moved.messages as Message[]).filter(isSettled).forEach(noteMoved);
  (originals.messages as Message[]).forEach(noteLeft);
  await inOrder(async () => {
    const [sources, messages] = await Promise.all([allOf(originals), allOf(moved)]);
    messages.filter(isSettled).forEach(noteMoved);
    startJob(() => Promise.all([noteTraffic(sources, "out"), noteTraffic(messages.filter(isSettled), "in")]));

    if (!from) return;
    const waiting = await answersWaitingIn(from.id);
    const redirected: Answered = new Map();
    const sourceOf = new Map(sources.map((source) => [headerKeyOf(source), source]));
    const groups = new Map<string, { meaning: Meaning; messages: Message[] }>();
    for (const message of await inTurn(() => withoutOwnMoves(messages))) {
      const source = sourceOf.get(headerKeyOf(message));
      if (!source) continue;
      const answer = waiting.get(headerKeyOf(source));
      const meaning = await meaningOf(source, message, answer);
      if (answer && !meaning && mayLearnFrom(message.folder)) redirected.set(message, answer);
      if (meaning === "built-in") startJob(() => inTurn(() => reviewBuiltInMove(source.folder, message)));
      if (typeof meaning !== "object") continue;
      meaning.from = source.folder.id;
      const key = JSON.stringify(meaning);
      if (!groups.has(key)) groups.set(key, { meaning, messages: [] });
      groups.get(key)?.messages.push(message);
    }
    if (redirected.size > 0) {
      await redirectAnswers(redirected);
      startJob(() => resumeCorrections(messages[0]?.folder.id));
    }
    if (groups.size === 0) return;
    const hasStandIns = from.accountId === messages[0]?.folder.accountId && (await isOnServer(from));
    for (const group of groups.values())
      startJob(() => correct(group.messages, group.meaning, hasStandIns ? "after-sync" : "after-mark"));
  });
}

async function withoutOwnMoves(messages: Message[]): Promise<Message[]> {
  const others: Message[] = [];
  for (const message of messages) {
    const record = (await likelyRecords(message)).find(({ movingTo }) => movingTo === message.folder.id);
    if (!record) others.push(message);
    else
      await putRecords(await getDatabase(), [
        { ...record, movingTo: undefined, inJunk: roleOf(message.folder) === "junk", done: true },
      ]);
  }
  return others;
}

async function meaningOf(
  source: Message,
  message: Message,
  waiting: Answer | undefined,
): Promise<Meaning | "built-in" | undefined> {
  const [from, to] = [roleOf(source.folder), roleOf(message.folder)];
  if (!mayLearnFrom(source.folder) || !mayLearnFrom(message.folder)) return undefined;
  const key = headerKeyOf(message);
  if (from === "junk") {
    // Deleting from Junk says nothing new. Not Spam always moves to the Inbox; a drag goes where the user wants.
    return to === "junk" || to === "trash" ? undefined : { label: "ham", relocate: markedAsGood.take(key) };
  }
  const spam: Meaning = { label: "spam", relocate: false };
  // Thunderbird can be set to delete what the user marks, and is then quicker than Thresher's reading.
  if (to === "trash" && markedAsSpam.take(key)) return spam;
  if (to !== "junk") return undefined;
  if (from === "trash") return source.junk ? undefined : spam;
  if (markedAsSpam.take(key)) return spam;
  // Back from a rescue not yet carried out. The user moves what is listed, and a filter what is just arriving.
  if (waiting?.label === "ham") return source.new && !wasGivenFor(waiting, source) ? undefined : spam;
  if (await isBoundForJunk(source)) return undefined;
  if (isBuiltInMove(source)) return "built-in";
  // A message filter got to it before Thresher did.
  if (source.new && (await likelyRecords(source)).length === 0) return undefined;
  return spam;
}
