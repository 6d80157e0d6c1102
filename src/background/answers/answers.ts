import { chunk } from "es-toolkit";
import pLimit from "p-limit";
import type { Question } from "../../protocol.ts";
import type { Answer } from "../../storage/schema.ts";
import type { Context } from "../core/context.ts";
import { MOVES_AT_ONCE, Queues } from "../core/jobs.ts";
import type { RecentFolders } from "../core/recent-folders.ts";
import { type Folder, type Message, NO_FOLDER } from "../thunderbird/port.ts";
import { returnsDrag } from "../workflow/gestures.ts";
import { applyAnswers } from "./applying.ts";
import { locate, trace } from "./locating.ts";
import { storeAnswers } from "./storing.ts";
import type { Given, WaitingAnswers } from "./waiting.ts";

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

  /** For Thresher's own buttons. Ends once they are carried out, as far as they can be now, and gives their activity entries. */
  async giveAndWait(given: readonly Given[]): Promise<number[]> {
    const entries = await this.#queues.run("storing", () =>
      storeAnswers(this.context, this.waiting, given, true),
    );
    await this.resume(new Set(given.map(({ message }) => message.folder.id)));
    return entries;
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
    // One batch is read while the last is learned and moved.
    const batches = chunk([...located], MOVES_AT_ONCE);
    const left = await pLimit(2).map(batches, (batch) =>
      applyAnswers(this.context, this.waiting, new Map(batch)),
    );
    missing.push(...left.flat());
    const elsewhere = await trace(this.context, this.waiting, this.changed.all(), folderId, missing);
    if (elsewhere.size > 0) jobs.start(() => this.resume(elsewhere));
    jobs.start(() => learner.settle());
    if (!answers.every((answer) => this.waiting.isCurrent(answer))) {
      for (const other of this.#putOff.values()) this.lookAgain(other);
      this.#putOff.clear();
    }
  }
}

function folderIdOf({ folderId }: Answer): string {
  return folderId ?? "";
}
