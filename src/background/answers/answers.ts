import { chunk, uniqBy } from "es-toolkit";
import type { Question } from "../../protocol.ts";
import type { Answer } from "../../storage/schema.ts";
import { DAY_MS, MINUTE_MS } from "../../time.ts";
import type { Context } from "../core/context.ts";
import { placeOf } from "../core/finding.ts";
import { BATCH_SIZE, Queues } from "../core/jobs.ts";
import { readAll, withRecords } from "../core/reading.ts";
import type { RecentFolders } from "../core/recent-folders.ts";
import { carryOut } from "../effects/carry-out.ts";
import { accountIdOf, type Folder, type Message, NO_FOLDER, NoContent } from "../thunderbird/port.ts";
import { returnsDrag } from "../workflow/gestures.ts";
import { step } from "../workflow/step.ts";
import { locate } from "./locating.ts";
import { storeAnswers } from "./storing.ts";
import type { Given, WaitingAnswers } from "./waiting.ts";

/** Until then, an unreadable message is only waiting for its folder's sync. */
const LATEST_SYNC_MS = MINUTE_MS / 2;
/** An answer whose mail is missing is dropped after this, so that it does not come to life if the mail returns. */
const MISSING_MS = 10 * MINUTE_MS;
/** So is one whose message never has any content. */
const EMPTY_MS = DAY_MS;

/** Takes the user's answers from the click until each is learned and its message is in its place. */
export class Answers {
  readonly #queues = new Queues();
  /** The folders in which a sighting was put off until its answer is carried out. */
  readonly #putOff = new Map<string, Folder>();

  constructor(
    private readonly context: Context,
    readonly waiting: WaitingAnswers,
    private readonly changed: RecentFolders,
    private readonly lookAgain: (folder: Folder) => void,
  ) {}

  /** Ends once they are stored. */
  async give(given: readonly Given[]): Promise<void> {
    if (given.length === 0) return;
    await this.#queues.run("storing", () => storeAnswers(this.context, this.waiting, given, false));
    this.context.jobs.start(() => this.resume());
  }

  /** For Thresher's own buttons. Ends once they are carried out, as far as they can be now. */
  async giveAndWait(given: readonly Given[]): Promise<void> {
    await this.#queues.run("storing", () => storeAnswers(this.context, this.waiting, given, true));
    await this.resume(new Set(given.map(({ message }) => message.folder.id)));
  }

  /** Says whether the workflow may deal with a message that has turned up, or must leave it to its answer. */
  async noteSighting(message: Message): Promise<"free" | "answered"> {
    const answer = this.waiting.for(message);
    if (!answer) return "free";
    if (returnsDrag(answer, message)) await this.waiting.drop([answer]);
    else if (answer.held === "question") await this.waiting.follow([[answer, message]]);
    else {
      this.#putOff.set(message.folder.id, message.folder);
      this.changed.add(message.folder);
      this.context.jobs.start(() => this.resume());
      return "answered";
    }
    return "free";
  }

  /** Carries out the answers that are waiting, in these folders or else in all. */
  async resume(folderIds: ReadonlySet<string> = new Set(this.#due().map(folderIdOf))): Promise<void> {
    await Promise.all(
      [...folderIds].map((id) => this.#queues.runOnce(id, "resume", () => this.#resumeIn(id))),
    );
  }

  /** The mass gestures that wait for the user's confirmation. */
  questions(): Question[] {
    const held = this.waiting.all().filter((answer) => answer.held);
    return [...Map.groupBy(held, ({ entry }) => entry)].map(([entry, answers]) => ({
      entry,
      label: (answers[0] as Answer).label,
      count: answers.length,
    }));
  }

  async settleQuestion(entry: number, learn: boolean): Promise<void> {
    await this.resume();
    const held = this.waiting.all().filter((answer) => answer.held && answer.entry === entry);
    if (!learn) return this.waiting.drop(held);
    await this.waiting.write(
      held.map((answer) => [{ ...answer, held: undefined, relocate: false }, undefined]),
    );
    await this.resume();
  }

  #due(): Answer[] {
    return this.waiting.all().filter(({ held }) => held !== "question");
  }

  async #resumeIn(folderId: string): Promise<void> {
    const { mailbox, learner, jobs } = this.context;
    const folder = folderId === "" ? NO_FOLDER : await mailbox.folder(folderId);
    if (folder) await mailbox.untilSettled(folder);
    const answers = this.#due().filter((answer) => folderIdOf(answer) === folderId);
    if (answers.length === 0) return;
    const located = folder
      ? await locate(mailbox, this.waiting, folder, answers)
      : new Map<Answer, Message>();
    const missing = answers.filter((answer) => !located.has(answer));
    for (const batch of chunk([...located], BATCH_SIZE))
      missing.push(...(await this.#carryOut(new Map(batch))));
    if (missing.length > 0) await this.#trace(folderId, missing);
    jobs.start(() => learner.settle());
    if (!answers.every((answer) => this.waiting.isCurrent(answer))) {
      for (const other of this.#putOff.values()) this.lookAgain(other);
      this.#putOff.clear();
    }
  }

  /** Gives the answers whose mail left while it was being read. */
  async #carryOut(located: Map<Answer, Message>): Promise<Answer[]> {
    const { context, waiting } = this;
    const { mailbox, preferences, problems, clock, jobs } = context;
    const answerOf = new Map([...located].map(([answer, message]) => [message, answer]));
    const { mails, unreadable } = await readAll(context, [...answerOf.keys()]);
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

  /** Thunderbird, a message filter or another program has moved their mail with no event. */
  async #trace(folderId: string, answers: readonly Answer[]): Promise<void> {
    const { mailbox, preferences, clock, jobs } = this.context;
    const own = folderId === "" ? [] : await mailbox.folders(accountIdOf(folderId));
    const usual = own.filter(({ role }) => role === "junk" || role === "inbox");
    const missing = (): Answer[] => answers.filter((answer) => this.waiting.isCurrent(answer));
    // Gmail's All Mail lists a message wherever else it is.
    const places = uniqBy([...usual, ...this.changed.all()], ({ id }) => id).sort(
      (a, b) => Number(a.role === "archives") - Number(b.role === "archives"),
    );
    for (const folder of places.filter(({ id }) => id !== folderId)) {
      const found = [...(await locate(mailbox, this.waiting, folder, missing()))].filter(([answer]) =>
        this.waiting.isCurrent(answer),
      );
      const isVoid = ([answer, message]: [Answer, Message]): boolean =>
        returnsDrag(answer, message) || (answer.way !== "button" && !preferences.mayLearnFrom(folder));
      await this.waiting.drop(found.filter(isVoid).map(([answer]) => answer));
      await this.waiting.follow(found.filter((pair) => !isVoid(pair)));
      if (found.length > 0) jobs.start(() => this.resume(new Set([folder.id])));
    }
    await this.waiting.drop(missing().filter(({ at }) => at < clock.now() - MISSING_MS));
  }
}

function folderIdOf({ folderId }: Answer): string {
  return folderId ?? "";
}
