// Reading is what costs, so the message list and the records decide which of the mail that turned up is read.

import type { MessageRecord } from "../../storage/schema.ts";
import type { Message } from "../thunderbird/port.ts";
import { isInJunk } from "./places.ts";

/**
 * - `delivered`: Thunderbird or a message filter brought it.
 * - `placed`: it was moved or copied here, in this Thunderbird.
 * - `listed`: a search found it, and it may have been there for long.
 */
export type Manner = "delivered" | "placed" | "listed";

export interface Clues {
  manner: Manner;
  records: readonly MessageRecord[];
  isFiltered: boolean;
  isDatedOld: boolean;
  /** The folder held a message with its header key before. */
  wasHere: boolean;
  /** So did a folder on the other side of the line between Spam and the Inbox. */
  wasAcross: boolean;
}

/** `if-few` is for old mail, which comes by the thousand in a first sync, and spam with a false Date, which does not. */
export function needsReading(message: Message, clues: Clues): boolean | "if-few" {
  const { manner, records, isFiltered, isDatedOld, wasHere, wasAcross } = clues;
  const isKnown = records.length > 0;
  if (isDatedOld && wasHere && !message.hasBuiltInMark && records.every(isSettledFor(message))) return false;
  if (!isKnown && wasAcross) return true;
  const unlessMany = isDatedOld ? "if-few" : true;
  if (isInJunk(message)) {
    if (isKnown) return !records.every(isSettledFor(message));
    return message.hasBuiltInMark || (manner !== "placed" && unlessMany);
  }
  if (records.some(({ state }) => state === "junked")) return manner !== "listed" || wasAcross;
  if (!isFiltered) return false;
  if (!records.every(isSettledFor(message))) return true;
  // Given a record now, it is not taken for a delivery later.
  if (manner === "placed") return !isKnown && !isDatedOld && !message.isRead;
  return (manner === "delivered" || (!isKnown && !message.isRead)) && unlessMany;
}

function isSettledFor(message: Message): (record: MessageRecord) => boolean {
  return ({ state }) => (isInJunk(message) ? state === "junked" : state === "judged" || state === "rescued");
}
