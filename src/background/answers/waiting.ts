import type { Answer } from "../../storage/schema.ts";
import type { Store } from "../../storage/store.ts";
import type { Message } from "../thunderbird/port.ts";
import type { Said } from "../workflow/gestures.ts";

export interface Given {
  message: Message;
  said: Said & Pick<Answer, "joinsUndo">;
  /** The key of an activity entry that is already made for it. */
  entry?: number;
}

/** The stored answers. One is never changed in place, so that work on an outdated one can be told by identity. */
export class WaitingAnswers {
  readonly #byTime = new Map<number, Answer>();
  readonly #byKey = new Map<number, Answer[]>();
  /** Spares a search for the message of an answer given since the page woke. */
  readonly #messages = new Map<number, Message>();

  constructor(
    private readonly store: Store,
    stored: readonly Answer[],
  ) {
    for (const answer of stored) this.#add(answer);
  }

  all(): Answer[] {
    return [...this.#byTime.values()];
  }

  /** Those that may be about the message, oldest first. */
  allFor({ headerKey }: Message): Answer[] {
    return this.#byKey.get(headerKey) ?? [];
  }

  for(message: Message): Answer | undefined {
    return this.allFor(message).at(-1);
  }

  isCurrent(answer: Answer): boolean {
    return this.#byTime.get(answer.at) === answer;
  }

  messageOf({ at }: Answer): Message | undefined {
    return this.#messages.get(at);
  }

  /** Each answer takes the place of any with its time, and is about the message that comes with it. */
  async write(put: readonly [Answer, Message | undefined][], dropped: readonly Answer[] = []): Promise<void> {
    for (const { at } of [...dropped, ...put.map(([answer]) => answer)]) this.#remove(at);
    for (const [answer, message] of put) {
      this.#add(answer);
      if (message) this.#messages.set(answer.at, message);
    }
    await this.store.answers.write(
      put.map(([answer]) => [answer.at, answer]),
      dropped.map(({ at }) => at),
    );
  }

  drop(answers: readonly Answer[]): Promise<void> {
    return this.write([], answers);
  }

  /** Sends answers after their mail, which the user or a message filter has put where it belongs. */
  follow(moved: readonly [Answer, Message][]): Promise<void> {
    return this.write(
      moved.map(([answer, message]) => [
        { ...answer, folderId: message.folder.id, relocate: false },
        message,
      ]),
    );
  }

  #add(answer: Answer): void {
    this.#byTime.set(answer.at, answer);
    this.#byKey.set(answer.headerKey, [...(this.#byKey.get(answer.headerKey) ?? []), answer]);
  }

  #remove(at: number): void {
    const answer = this.#byTime.get(at);
    if (!answer) return;
    const others = this.#byKey.get(answer.headerKey)?.filter((other) => other !== answer) ?? [];
    if (others.length > 0) this.#byKey.set(answer.headerKey, others);
    else this.#byKey.delete(answer.headerKey);
    this.#byTime.delete(at);
    this.#messages.delete(at);
  }
}
