// Thunderbird's events do not say who acted: the user, the built-in filter or Thresher. These are the clues.

import { delay } from "es-toolkit";
import type { Message } from "./port.ts";
import { Recent } from "./recent.ts";
import { WAITS } from "./waits.ts";

export type Actor = "thresher" | "built-in" | "user";
type Facts = Omit<Message, "hasBuiltInMark">;

export class Attribution {
  /** What was just done to a message: "id what". */
  readonly #clues = new Recent<string>(WAITS.clue);
  /** The ids of folders where the built-in filter has just marked mail, and its keys. It may be about to move it. */
  readonly #builtInAtWork = new Recent<string | number>(WAITS.builtInAtWork);
  /** Folders with mail so fresh that the built-in filter may not have reached it. */
  readonly #freshArrivals = new Recent<string>(WAITS.builtInReaches);
  /** "marked key" and "moved key". */
  readonly #builtInDeeds = new Recent<string>(WAITS.longMemory);

  constructor(private readonly isKnown: (message: Message) => Promise<boolean>) {}

  /** Only for a mark that changes the message, since no other has an event. */
  noteOwnMark({ id }: Message, spam: boolean): void {
    this.#clues.add(`${id} own ${spam}`);
    if (spam) this.#clues.add(`${id} junking`);
  }

  /** It turned read, or left its folder with no word of a move, as when Exchange's buttons move it. */
  noteSequel(id: number): void {
    this.#clues.add(`${id} sequel`);
  }

  noteArrival(folderId: string): void {
    this.#freshArrivals.add(folderId);
  }

  hasBuiltInMark({ folder, headerKey, isMarkedSpam, isNew }: Facts): boolean {
    // Other devices set the mark too, on the mail that they junk.
    if (folder.role === "junk")
      return this.#builtInDeeds.has(`moved ${headerKey}`) || this.#builtInAtWork.has(headerKey);
    return this.#builtInDeeds.has(`marked ${headerKey}`) || (isMarkedSpam && isNew);
  }

  /** Call as the event arrives, with the message as the event describes it. */
  async whoMarked(message: Message, spam: boolean, patienceMs: number): Promise<Actor> {
    const { id, headerKey, folder } = message;
    if (this.#clues.take(`${id} own ${spam}`)) return "thresher";
    // The built-in filter overwrites a mark that Thresher set just before it got to the message.
    if (!spam && message.isNew && this.#clues.has(`${id} junking`)) return "built-in";
    if (!spam || (await this.#isUsersSpamMark(message, patienceMs))) {
      this.#forget(headerKey);
      this.#clues.add(`${headerKey} user`);
      return "user";
    }
    this.#builtInAtWork.add(folder.id);
    this.#builtInDeeds.add(`marked ${headerKey}`);
    this.#builtInAtWork.add(headerKey);
    return "built-in";
  }

  /** Call for each move, before describing the message where it went. `before` is how it left. */
  noteMove(before: Message, isToJunk: boolean): void {
    const { headerKey, folder, isMarkedSpam, isNew, tag } = before;
    const isAtWork = this.#builtInAtWork.has(folder.id) && this.#builtInDeeds.has(`marked ${headerKey}`);
    const isOthers = tag === "spam" || this.#clues.has(`${headerKey} user`);
    if (isToJunk && !isOthers && (isAtWork || (isMarkedSpam && isNew)))
      this.#builtInDeeds.add(`moved ${headerKey}`);
    else if (isToJunk || folder.role === "junk") this.#forget(headerKey);
  }

  #forget(headerKey: number): void {
    for (const deed of ["marked", "moved"]) this.#builtInDeeds.take(`${deed} ${headerKey}`);
    this.#builtInAtWork.take(headerKey);
  }

  /** The built-in filter marks only new, unread mail. The user's mark leaves the message read. */
  async #isUsersSpamMark(message: Message, patienceMs: number): Promise<boolean> {
    const { id, folder, isRead, isNew } = message;
    if (isRead) return true;
    // It can be set to mark its spam as read too, so a change to read proves nothing while it is at work.
    if (isNew && (this.#builtInAtWork.has(folder.id) || !(await this.isKnown(message)))) return false;
    const hasSequel = (): boolean => this.#clues.has(`${id} sequel`);
    for (const deadline = Date.now() + patienceMs; Date.now() < deadline && !hasSequel(); )
      await delay(WAITS.sameGesture);
    // The user may have switched off marking as read.
    return hasSequel() || (!isNew && !this.#freshArrivals.has(folder.id));
  }
}
