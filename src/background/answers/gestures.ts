// Turns the marks and moves in this Thunderbird into answers, where they are the user's.

import type { Answer } from "../../storage/schema.ts";
import type { Context } from "../core/context.ts";
import type { Intake } from "../intake/intake.ts";
import type { Message, Move } from "../thunderbird/port.ts";
import { saidByMark, saidByMove } from "../workflow/gestures.ts";
import { isInJunk } from "../workflow/places.ts";
import type { Answers } from "./answers.ts";
import type { Given } from "./waiting.ts";

export class Gestures {
  constructor(
    private readonly context: Context,
    private readonly answers: Answers,
    private readonly intake: Intake,
  ) {}

  async onMarked(all: readonly Message[], spam: boolean): Promise<void> {
    const { store, preferences } = this.context;
    const messages = all.filter(({ folder }) => preferences.mayLearnFrom(folder));
    const records = await store.records.likely(messages);
    await this.answers.give(
      messages.flatMap((message, index) => {
        const said = saidByMark(message, spam, records[index] ?? []);
        return said ? [{ message, said }] : [];
      }),
    );
  }

  /** All from one folder to one other. */
  async onMoved(moves: readonly Move[]): Promise<void> {
    const { store, preferences, clock, jobs } = this.context;
    const { waiting } = this.answers;
    if (!moves[0]) return;
    const [source, destination] = [moves[0].before.folder, moves[0].after.folder];
    const mayLearn = preferences.mayLearnFrom(source) && preferences.mayLearnFrom(destination);
    // An answer that is carried out meanwhile is in neither the list nor the records.
    const waited = moves.map(({ before }) => waiting.for(before));
    const records = await store.records.likely(moves.map(({ before }) => before));
    const given: Given[] = [];
    const following: [Answer, Message][] = [];
    const voided: Answer[] = [];
    const placed: Message[] = [];
    const delivered: Message[] = [];
    for (const [index, move] of moves.entries()) {
      const { before, after: message } = move;
      const answer = waiting.for(before) ?? waited[index];
      const said = saidByMove(move, records[index] ?? [], answer, clock.now());
      const isAnswered = mayLearn && said !== undefined && said !== "undo";
      if (isAnswered && said !== "follow") given.push({ message, said });
      else if (answer && said === "follow" && (mayLearn || answer.way === "button"))
        following.push([answer, message]);
      else {
        if (answer && said !== undefined) voided.push(answer);
        // What a filter moves on arrival is still new mail, to be judged where it lands.
        (message.isNew && !isInJunk(before) && said === undefined ? delivered : placed).push(message);
      }
    }
    await waiting.drop(voided);
    await waiting.follow(following);
    await this.answers.give(given);

    const answered = [...given.map(({ message }) => message), ...following.map(([, message]) => message)];
    const left = moves.map(({ before }) => before);
    const from = source.id;
    jobs.start(() => this.intake.noteLeft(source, left, true));
    if (answered.length > 0) jobs.start(() => this.intake.noteAnswered(destination, answered));
    if (following.length > 0) jobs.start(() => this.answers.resume());
    if (placed.length > 0)
      jobs.start(() => this.intake.take(destination, { messages: placed, manner: "placed", from }));
    if (delivered.length > 0)
      jobs.start(() => this.intake.take(destination, { messages: delivered, manner: "delivered", from }));
  }
}
