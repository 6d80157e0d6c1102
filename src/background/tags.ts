import { xor } from "es-toolkit";
import pLimit from "p-limit";
import browser from "webextension-polyfill";
import { t } from "../i18n.ts";
import { updateMessage } from "./connections.ts";
import { isOnServer } from "./folders.ts";
import { type Message, refresh } from "./messages.ts";
import type { Mail } from "./reading.ts";

export const TAGS = {
  unsure: { key: "thresher-unsure", name: "unsureTag", color: "#B45309" },
  spam: { key: "thresher-spam", name: "spamTag", color: "#B91C1C" },
  /** Tells Thresher on the user's other computers that they took the message out of Junk. */
  rescued: { key: "thresher-rescued", name: "rescuedTag", color: "#15803D" },
} as const;
export type Tag = keyof typeof TAGS;

const defining = pLimit(1);

export function hasTag(message: Message, tag: Tag): boolean {
  return message.tags.includes(TAGS[tag].key);
}

/** Gives a message one of Thresher's tags, or none. */
export async function setTag(message: Message, tag: Tag | undefined): Promise<void> {
  // The whole list is written back, so a stale one would undo the user's own tags.
  const tags = (await refresh(message.id))?.tags;
  if (!tags) return;
  const wanted = tags.filter((key) => !Object.values(TAGS).some((own) => own.key === key));
  if (tag && (tag !== "rescued" || (await isOnServer(message.folder)))) {
    await defineTag(tag);
    wanted.push(TAGS[tag].key);
  }
  if (xor(tags, wanted).length > 0) await updateMessage(message, { tags: wanted });
}

/** Those among mail of one folder that carry the tag now, which another computer may have given them. */
export async function taggedAmong(mails: readonly Mail[], tag: Tag): Promise<Mail[]> {
  if (!mails[0] || !(await isOnServer(mails[0].message.folder))) return [];
  // Thunderbird shows an add-on only the tags that are defined on this computer.
  await defineTag(tag);
  const current = await Promise.all(mails.map(({ message }) => refresh(message.id)));
  return mails.filter((_, index) => current[index] && hasTag(current[index], tag));
}

function defineTag(tag: Tag): Promise<void> {
  const { key, name, color } = TAGS[tag];
  return defining(async () => {
    const known = await browser.messages.tags.list();
    if (known.some((other) => other.key === key)) return;
    // Thunderbird refuses a name that one of the user's own tags has.
    const isTaken = known.some((other) => other.tag === t(name));
    await browser.messages.tags.create(key, isTaken ? `${t(name)} (${t("name")})` : t(name), color);
  });
}
