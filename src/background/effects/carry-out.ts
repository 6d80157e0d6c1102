// The only place where the workflow's steps are carried out, and where records of moving mail are written.

import type { Answer, Problem } from "../../storage/schema.ts";
import type { Context } from "../core/context.ts";
import { placeOf } from "../core/finding.ts";
import type { KnownMail } from "../core/reading.ts";
import type { Folder } from "../thunderbird/port.ts";
import type { Step } from "../workflow/types.ts";
import { restoreTags } from "./arrivals.ts";
import { logMoves, logVerdicts } from "./journal.ts";
import { learnAnswers, learnFromSpamFolder } from "./learning.ts";
import { takeBack } from "./unlearning.ts";

/** One step for one message, whose record is as it was before. */
export interface Work extends KnownMail, Step {
  answer?: Answer;
  /** Where it was moved to. */
  destination?: Folder;
  /** Why its marks or its move failed. */
  error?: unknown;
}

/**
 * Carries out steps for mail of one folder; call it in a turn. Each can be repeated, so one that fails, or is cut
 * short by a crash, is finished when its message is next seen. Gives those that succeeded.
 */
export async function carryOut(context: Context, works: readonly Work[]): Promise<Work[]> {
  const { store, mailbox } = context;
  const folder = works[0]?.message.folder;
  if (!folder) return [];
  await learnAnswers(context, works);
  await learnFromSpamFolder(context, works);
  for (const [entry, group] of Map.groupBy(works, ({ effects }) => effects.unlearn))
    if (entry !== undefined) await takeBack(context, entry, group);
  // A message opened from a file can only be learned.
  if (folder.id === "") return [...works];

  const pending = (): Work[] => works.filter(({ error }) => error === undefined);
  const moving = works.filter(({ effects }) => effects.move);
  await attempt(context, "move", moving, () => chooseDestinations(context, folder, moving));
  await store.records.put(
    works.flatMap(({ meanwhile, destination }) =>
      meanwhile ? [{ ...meanwhile, movingTo: destination?.id }] : [],
    ),
  );
  const marking = pending().filter(({ effects }) => effects.marks);
  await attempt(context, "mark", marking, () =>
    Promise.all(marking.map(({ message, effects }) => mailbox.mark(message, effects.marks ?? {}))),
  );
  for (const group of Map.groupBy(pending(), ({ destination }) => destination?.id).values()) {
    const { destination } = group[0] as Work;
    const messages = group.map(({ message }) => message);
    const joinsUndo = group.every(({ answer }) => answer?.joinsUndo);
    if (destination)
      await attempt(context, "move", group, () => mailbox.move(messages, destination, joinsUndo));
  }

  const done = pending();
  await store.records.put(
    done.map(({ next, destination, effects }) =>
      destination
        ? { ...next, folderId: destination.id, movingTo: destination.id, movingWith: effects.marks?.tag }
        : next,
    ),
  );
  const undoable = done.filter(({ answer, destination }) => answer?.joinsUndo && destination?.isOnServer);
  if (undoable.length > 0) context.jobs.start(() => restoreTags(context, undoable));
  await Promise.all([logVerdicts(context, done), logMoves(context, done)]);
  await resolveProblems(context, folder, works);
  return done;
}

/** A failure leaves the mail where it is, and tells the user why. */
async function attempt(
  { mailbox, problems }: Context,
  kind: Problem["kind"],
  works: readonly Work[],
  act: () => Promise<unknown>,
): Promise<void> {
  if (!works[0]) return;
  try {
    await act();
  } catch (error) {
    for (const work of works) work.error = error;
    await problems.report(kind, await placeOf(mailbox, works[0].message.folder), error);
  }
}

async function resolveProblems(
  { mailbox, problems }: Context,
  folder: Folder,
  works: readonly Work[],
): Promise<void> {
  if (problems.all.length === 0 || works.some(({ error }) => error !== undefined)) return;
  const place = await placeOf(mailbox, folder);
  if (works.some(({ effects }) => effects.marks)) await problems.resolve("mark", place);
  if (works.some(({ destination }) => destination)) await problems.resolve("move", place);
}

async function chooseDestinations(
  { mailbox }: Context,
  folder: Folder,
  works: readonly Work[],
): Promise<void> {
  const targetOf = ({ effects: { move }, next }: Work): string =>
    typeof move === "object" ? move.id : move === "spam" ? move : (next.home ?? "");
  for (const [target, group] of Map.groupBy(works, targetOf)) {
    const named =
      target === "spam" ? await mailbox.spamFolder(folder.accountId) : await mailbox.folder(target);
    // A home may be gone, or be no place for good mail.
    const isUsable = named && (group[0]?.effects.move !== "home" || !["junk", "trash"].includes(named.role));
    const destination = isUsable ? named : await mailbox.inbox(folder.accountId);
    if (destination.id !== folder.id) for (const work of group) work.destination = destination;
  }
}
