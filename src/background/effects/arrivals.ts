import type { Context } from "../core/context.ts";
import { findLike } from "../core/finding.ts";
import type { Folder, Message } from "../thunderbird/port.ts";
import { at } from "../workflow/places.ts";
import type { Work } from "./carry-out.ts";

/** Notes which of these are mail that Thresher moved, for which the header key is enough, and gives each its tag. */
export async function confirmMoves(
  { store, mailbox, jobs }: Context,
  messages: readonly Message[],
): Promise<void> {
  if (messages.length === 0) return;
  await jobs.inTurn(async () => {
    const records = await store.records.likely(messages);
    const arrived = messages.flatMap((message, index) =>
      (records[index] ?? [])
        .filter(({ state, movingTo }) => movingTo === message.folder.id && state !== "moving")
        .map((record) => ({ message, record })),
    );
    await store.records.put(arrived.map(({ message, record }) => at(record, message)));
    const mistagged = arrived.filter(
      ({ message, record }) => record.movingWith && record.movingWith !== (message.tag ?? "none"),
    );
    await Promise.all(
      mistagged.map(({ message, record }) => mailbox.mark(message, { tag: record.movingWith })),
    );
  });
}

/** A move that joins Thunderbird's Undo first shows stand-ins, whose tags may never have reached the server. */
export async function restoreTags({ mailbox, jobs }: Context, moved: readonly Work[]): Promise<void> {
  for (const works of Map.groupBy(moved, ({ destination }) => destination?.id).values()) {
    const destination = works[0]?.destination as Folder;
    const tags = new Map(works.map(({ message, effects }) => [message.headerKey, effects.marks?.tag]));
    await mailbox.untilSettled(destination);
    const arrived = await findLike(
      mailbox,
      destination,
      works.map(({ message }) => message),
    );
    const untagged = arrived.filter(
      ({ tag, headerKey }) => !tag && (tags.get(headerKey) ?? "none") !== "none",
    );
    await jobs.inTurn(() =>
      Promise.all(untagged.map((message) => mailbox.mark(message, { tag: tags.get(message.headerKey) }))),
    );
  }
}
