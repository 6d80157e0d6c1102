import type { Context } from "../core/context.ts";
import type { Message } from "../thunderbird/port.ts";
import { at } from "../workflow/places.ts";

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
