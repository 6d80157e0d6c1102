import { uniqBy } from "es-toolkit";
import type { Answer } from "../../storage/schema.ts";
import { MINUTE_MS } from "../../time.ts";
import type { Context } from "../core/context.ts";
import { findLike } from "../core/finding.ts";
import { accountIdOf, type Folder, type Mailbox, type Message } from "../thunderbird/port.ts";
import { returnsDrag } from "../workflow/gestures.ts";
import type { WaitingAnswers } from "./waiting.ts";

/** An answer whose mail is missing is dropped after this, so that it does not come to life if the mail returns. */
const MISSING_MS = 10 * MINUTE_MS;

/** The message of each answer that the folder holds. */
export async function locate(
  mailbox: Mailbox,
  waiting: WaitingAnswers,
  folder: Folder,
  answers: readonly Answer[],
): Promise<Map<Answer, Message>> {
  const located = new Map<Answer, Message>();
  const refreshing = answers.map(async (answer) => {
    const known = waiting.messageOf(answer);
    const current = known?.folder.id === folder.id && (await mailbox.refresh(known));
    if (current) located.set(answer, current);
  });
  await Promise.all(refreshing);
  const missing = answers.filter((answer) => !located.has(answer));
  if (folder.id === "" || missing.length === 0) return located;
  const taken = new Set([...located.values()].map(({ id }) => id));
  const found = (await findLike(mailbox, folder, missing)).filter(({ id }) => !taken.has(id));
  const byKey = Map.groupBy(found, ({ headerKey }) => headerKey);
  for (const answer of missing) {
    const message = byKey.get(answer.headerKey)?.pop();
    if (message) located.set(answer, message);
  }
  return located;
}

/** Sends answers after mail that has left its folder with no event, and gives the ids of the folders where it is. */
export async function trace(
  { mailbox, preferences, clock }: Context,
  waiting: WaitingAnswers,
  changed: readonly Folder[],
  folderId: string,
  answers: readonly Answer[],
): Promise<Set<string>> {
  const ids = new Set<string>();
  if (answers.length === 0) return ids;
  const own = folderId === "" ? [] : await mailbox.folders(accountIdOf(folderId));
  const usual = own.filter(({ role }) => role === "junk" || role === "inbox");
  const missing = (): Answer[] => answers.filter((answer) => waiting.isCurrent(answer));
  // Gmail's All Mail lists a message wherever else it is.
  const places = uniqBy([...usual, ...changed], ({ id }) => id).sort(
    (a, b) => Number(a.role === "archives") - Number(b.role === "archives"),
  );
  for (const folder of places.filter(({ id }) => id !== folderId)) {
    const found = [...(await locate(mailbox, waiting, folder, missing()))].filter(([answer]) =>
      waiting.isCurrent(answer),
    );
    const isVoid = ([answer, message]: [Answer, Message]): boolean =>
      returnsDrag(answer, message) || (answer.way !== "button" && !preferences.mayLearnFrom(folder));
    await waiting.drop(found.filter(isVoid).map(([answer]) => answer));
    await waiting.follow(found.filter((pair) => !isVoid(pair)));
    if (found.length > 0) ids.add(folder.id);
  }
  await waiting.drop(missing().filter(({ at }) => at < clock.now() - MISSING_MS));
  return ids;
}
