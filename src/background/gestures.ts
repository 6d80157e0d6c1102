// Turns marks and moves into corrections, where they are the user's.

import pLimit from "p-limit";
import { putRecords } from "../storage/records.ts";
import { isBuiltInMove, noteMoved, whoMarked } from "./attribution.ts";
import { type Correction, correct } from "./corrections.ts";
import { reviewBuiltInMark, reviewBuiltInMove } from "./filter.ts";
import { roleOf } from "./folders.ts";
import { noteTraffic } from "./intake.ts";
import { inTurn, startJob } from "./jobs.ts";
import { allOf, headerKeyOf, likelyRecords, type Message, type MessageList } from "./messages.ts";
import { Recent } from "./recent.ts";
import { getDatabase } from "./store.ts";

/** Thunderbird may itself move a message straight after marking it. */
const MARK_GRACE_MS = 400;
/** Thunderbird shows a move at once and tells the server half a second later. Marks set before that are lost. */
const MOVE_GRACE_MS = 1500;

/** Finding out who acted takes a varying time, and the last answer must stay the last. */
const inOrder = pLimit(1);
const markedAsSpam = new Recent<number>(5000);
const markedAsGood = new Recent<number>(5000);

export async function onMarked(message: Message, junk: boolean): Promise<void> {
  const actor = whoMarked(message, junk);
  await inOrder(async () => {
    if ((await actor) === "built-in" && junk) startJob(() => inTurn(() => reviewBuiltInMark(message)));
    if ((await actor) !== "user") return;
    (junk ? markedAsSpam : markedAsGood).add(headerKeyOf(message));
    const relocate = junk || roleOf(message.folder) === "junk";
    startJob(() =>
      correct({ messages: [message], label: junk ? "spam" : "ham", relocate, graceMs: MARK_GRACE_MS }),
    );
  });
}

export async function onMoved(originals: MessageList, moved: MessageList): Promise<void> {
  for (const message of moved.messages) noteMoved(message as Message);
  await inOrder(async () => {
    const [sources, messages] = await Promise.all([allOf(originals), allOf(moved)]);
    messages.forEach(noteMoved);
    startJob(() => Promise.all([noteTraffic(sources, "out"), noteTraffic(messages, "in")]));

    const sourceOf = new Map(sources.map((source) => [headerKeyOf(source), source]));
    const groups = new Map<string, Correction>();
    for (const message of await inTurn(() => withoutOwnMoves(messages))) {
      const source = sourceOf.get(headerKeyOf(message));
      if (!source) continue;
      const meaning = await meaningOf(source, message);
      if (meaning === "built-in") startJob(() => inTurn(() => reviewBuiltInMove(source.folder, message)));
      if (typeof meaning !== "object") continue;
      const key = JSON.stringify(meaning);
      if (!groups.has(key)) groups.set(key, { ...meaning, messages: [], graceMs: MOVE_GRACE_MS });
      groups.get(key)?.messages.push(message);
    }
    for (const correction of groups.values()) startJob(() => correct(correction));
  });
}

async function withoutOwnMoves(messages: Message[]): Promise<Message[]> {
  const others: Message[] = [];
  for (const message of messages) {
    const record = (await likelyRecords(message)).find(({ movingTo }) => movingTo === message.folder.id);
    if (!record) others.push(message);
    else await putRecords(await getDatabase(), [{ ...record, movingTo: undefined }]);
  }
  return others;
}

type Meaning = Pick<Correction, "label" | "relocate" | "home"> | "built-in" | undefined;

async function meaningOf(source: Message, message: Message): Promise<Meaning> {
  const [from, to] = [roleOf(source.folder), roleOf(message.folder)];
  const key = headerKeyOf(message);
  if (from === "junk") {
    // Deleting from Junk says nothing new. Not Spam always moves to the Inbox; a drag goes where the user wants.
    return to === "junk" || to === "trash" ? undefined : { label: "ham", relocate: markedAsGood.take(key) };
  }
  // Thunderbird can be set to delete what the user marks, and is then quicker than Thresher's reading.
  if (to === "trash" && markedAsSpam.take(key)) return { label: "spam", relocate: false };
  if (to !== "junk") return undefined;
  if (from === "trash") return source.junk ? undefined : { label: "spam", relocate: false };
  if (!markedAsSpam.take(key)) {
    if (isBuiltInMove(source)) return "built-in";
    // A message filter got to it before Thresher did.
    if (source.new && (await likelyRecords(source)).length === 0) return undefined;
  }
  return { label: "spam", relocate: false, home: source.folder.id };
}
