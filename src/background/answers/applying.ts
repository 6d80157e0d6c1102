import type { Answer } from "../../storage/schema.ts";
import { DAY_MS, MINUTE_MS } from "../../time.ts";
import type { Context } from "../core/context.ts";
import { placeOf } from "../core/finding.ts";
import { readAll, withRecords } from "../core/reading.ts";
import { carryOut } from "../effects/carry-out.ts";
import { type Message, NoContent } from "../thunderbird/port.ts";
import { step } from "../workflow/step.ts";
import { offerFor } from "./newsletters.ts";
import type { WaitingAnswers } from "./waiting.ts";

/** Until then, an unreadable message is only waiting for its folder's sync. */
const LATEST_SYNC_MS = MINUTE_MS / 2;
/** An answer whose message has had no content for this long is dropped. */
const EMPTY_MS = DAY_MS;

/** Learns the answers and puts their mail in its place. Gives those whose mail left while it was being read. */
export async function applyAnswers(
  context: Context,
  waiting: WaitingAnswers,
  located: Map<Answer, Message>,
): Promise<Answer[]> {
  const { mailbox, preferences, problems, clock, jobs } = context;
  const answerOf = new Map([...located].map(([answer, message]) => [message, answer]));
  const { mails, unreadable } = await readAll(context, [...answerOf.keys()]);
  // Once the message is moved, it cannot be read for a while.
  const offer = await offerFor(
    context,
    mails.map((mail) => [mail, answerOf.get(mail.message) as Answer]),
  );
  const failed = await jobs.inTurn(async () => {
    // While it was being read, the user may have answered again.
    const current = mails.filter(({ message }) => waiting.isCurrent(answerOf.get(message) as Answer));
    const works = (await withRecords(context, current)).map((mail) => {
      const { message, record } = mail;
      const answer = answerOf.get(message) as Answer;
      const { markRead } = preferences.of(message.folder.accountId);
      return { ...mail, answer, ...step(record, { type: "answered", message, answer, markRead }) };
    });
    const done = await carryOut(context, works);
    const finished = done.filter(({ answer }) => answer && waiting.isCurrent(answer));
    await waiting.write(
      finished.flatMap(({ answer, destination, message }) =>
        answer?.held
          ? [[{ ...answer, held: "question", folderId: (destination ?? message.folder).id }, undefined]]
          : [],
      ),
      finished.flatMap(({ answer }) => (answer && !answer.held ? [answer] : [])),
    );
    if (offer && finished.length > 0) jobs.start(() => mailbox.offerToStop(offer));
    return works.length - done.length;
  });

  const ageOf = (message: Message): number => clock.now() - (answerOf.get(message) as Answer).at;
  const hopeless = unreadable.filter(
    ({ message, error }) => error instanceof NoContent && ageOf(message) > EMPTY_MS,
  );
  await waiting.drop(hopeless.map(({ message }) => answerOf.get(message) as Answer));
  const overdue = unreadable.find(
    (failure) => ageOf(failure.message) > LATEST_SYNC_MS && !hopeless.includes(failure),
  );
  const { folder } = [...answerOf.keys()][0] as Message;
  if (overdue) await problems.report("answer", await placeOf(mailbox, folder), overdue.error);
  else if (problems.has("answer")) await problems.resolve("answer", await placeOf(mailbox, folder));
  if (failed + unreadable.length > 0) await clock.retryLater();
  const present = new Set([...mails, ...unreadable].map(({ message }) => message));
  return [...located].filter(([, message]) => !present.has(message)).map(([answer]) => answer);
}
