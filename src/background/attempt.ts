import { difference } from "es-toolkit";
import type { MessageRecord, Problem } from "../storage/schema.ts";
import { placeOf } from "./folders.ts";
import { type Message, refresh } from "./messages.ts";
import { reportProblem, resolveProblem } from "./problems.ts";
import type { Mail } from "./reading.ts";

/** Acts on mail of one folder. If that fails it tells the user why, and gives the messages left undone. */
export async function attempt(
  kind: Problem["kind"],
  mails: Mail[],
  act: (mails: Mail[]) => Promise<unknown>,
): Promise<Message[]> {
  if (!mails[0]) return [];
  const place = await placeOf(mails[0].message.folder);
  try {
    await act(mails);
    for (const { record } of mails) record.done = true;
    await resolveProblem(kind, place);
    return [];
  } catch (error) {
    // If something else moved one of them first, the rest only need another try. The error must say so:
    // after a move that the server refused, Thunderbird also hides the mail until its next sync.
    const current = await Promise.all(mails.map(({ message }) => refresh(message.id)));
    const remaining = mails.filter((_, index) => current[index]);
    if (remaining.length < mails.length && String(error).includes("Message not found")) {
      for (const { record } of difference(mails, remaining)) noteTakenAway(record);
      return attempt(kind, remaining, act);
    }
    await reportProblem(kind, place, error);
    return mails.map(({ message }) => message);
  }
}

/** Spam that went before Thresher could move it was most likely junked elsewhere. If it returns, it was rescued. */
function noteTakenAway(record: MessageRecord): void {
  if (record.judgement?.verdict === "spam" && !record.wasTaught)
    Object.assign(record, { inJunk: true, done: true, movingTo: undefined });
}
