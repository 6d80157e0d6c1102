import type { Context } from "../core/context.ts";
import { type Mail, withRecords } from "../core/reading.ts";
import { step } from "../workflow/step.ts";
import type { Destination } from "../workflow/types.ts";
import { carryOut, type Work } from "./carry-out.ts";

/** Moves mail because the user asked, and learns nothing from it. Each work that failed has its `error`. */
export function send(context: Context, mails: readonly Mail[], to: Destination): Promise<Work[]> {
  return context.jobs.inTurn(async () => {
    const works = (await withRecords(context, mails)).map((mail): Work => {
      const { message, record } = mail;
      const { markRead } = context.preferences.of(message.folder.accountId);
      return { ...mail, ...step(record, { type: "sent", message, to, markRead }) };
    });
    for (const group of Map.groupBy(works, ({ message }) => message.folder.id).values())
      await carryOut(context, group);
    return works;
  });
}

export function throwIfFailed(works: readonly Work[]): void {
  const failed = works.find(({ error }) => error !== undefined);
  if (failed) throw failed.error;
}
