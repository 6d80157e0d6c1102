import type { Label } from "../../classifier/method.ts";
import type { Answer } from "../../storage/schema.ts";
import type { Context } from "../core/context.ts";
import type { Message } from "../thunderbird/port.ts";
import { MASS_SIZE, needsConfirming } from "../workflow/mass-gesture.ts";
import type { Given, WaitingAnswers } from "./waiting.ts";

/** Thunderbird tells of one gesture in several events, as when it archives a year at a time. */
const GESTURE_MS = 3000;

/**
 * Stores answers in the place of earlier ones for their messages, and gives their activity entries.
 * `isDeliberate` is for Thresher's own buttons.
 */
export async function storeAnswers(
  context: Context,
  waiting: WaitingAnswers,
  given: readonly Given[],
  isDeliberate: boolean,
): Promise<number[]> {
  const replaced = new Set(given.flatMap(({ message }) => waiting.allFor(message)));
  const kept = new Set<Answer>();
  const put = given.map(({ message, said, entry }): [Answer, Message] => {
    const { folder, headerKey, headerMessageId, date } = message;
    const about = { folderId: folder.id || undefined, headerKey, headerMessageId, date };
    // A mark and the move that Thunderbird makes for it are one answer.
    const same = waiting
      .allFor(message)
      .find((old) => old.label === said.label && !old.held && !kept.has(old));
    if (same) kept.add(same);
    const at = same?.at ?? context.jobs.uniqueTime();
    return [
      { ...said, from: said.from ?? same?.from, ...about, at, entry: entry ?? same?.entry ?? at },
      message,
    ];
  });
  const messages = new Map(put);
  const since = context.clock.now() - GESTURE_MS;
  const recent = isDeliberate
    ? []
    : waiting.all().filter((answer) => answer.at > since && !replaced.has(answer));
  const gestures = await Promise.all(
    [...Map.groupBy(messages.keys(), ({ label }) => label)].map(async ([label, fresh]) => {
      const gesture = [...recent.filter((answer) => answer.label === label), ...fresh];
      const isHeld = !isDeliberate && (await isDoubtful(context, label, gesture));
      if (!isHeld && gesture.length < MASS_SIZE) return put.filter(([answer]) => answer.label === label);
      const { entry } = gesture[0] as Answer;
      return gesture.flatMap((answer): [Answer, Message | undefined][] => {
        const held = answer.held ?? (isHeld ? "unplaced" : undefined);
        const isAsStored = answer.entry === entry && answer.held === held;
        if (!messages.has(answer) && (isAsStored || !waiting.isCurrent(answer))) return [];
        return [[{ ...answer, entry, held }, messages.get(answer) ?? waiting.messageOf(answer)]];
      });
    }),
  );
  await waiting.write(
    gestures.flat(),
    [...replaced].filter((answer) => !kept.has(answer)),
  );
  return [...new Set(gestures.flat().map(([{ entry }]) => entry))];
}

async function isDoubtful(
  { store, learner }: Context,
  label: Label,
  gesture: readonly Answer[],
): Promise<boolean> {
  if (gesture.some(({ held }) => held)) return true;
  if (gesture.length === 1) return false;
  const records = await store.records.likely(gesture);
  const examples = await store.examplesOf(records.map((likely) => likely[0] ?? { fingerprint: "" }));
  // What lay in Spam is known for spam, unless an example says otherwise.
  const known = examples.map((example) => example?.label ?? (label === "ham" ? "spam" : undefined));
  const { learned } = await learner.trainer();
  return needsConfirming(label, known, learned[label === "ham" ? "spam" : "ham"]);
}
