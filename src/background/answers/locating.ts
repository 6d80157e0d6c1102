import type { Answer } from "../../storage/schema.ts";
import { findLike } from "../core/finding.ts";
import type { Folder, Mailbox, Message } from "../thunderbird/port.ts";
import type { WaitingAnswers } from "./waiting.ts";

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
