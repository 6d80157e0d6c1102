import browser from "webextension-polyfill";
import { t } from "../../i18n.ts";
import type { Tag } from "./port.ts";

/** The first that a message has is its tag. `english` is the name from before Thresher kept the one it gave. */
const TAGS = {
  rescued: { key: "thresher-rescued", name: "rescuedTag", english: "Rescued", color: "#15803D" },
  unsure: { key: "thresher-unsure", name: "unsureTag", english: "Maybe Spam", color: "#B45309" },
  spam: { key: "thresher-spam", name: "spamTag", english: "Thresher: Spam", color: "#B91C1C" },
} as const;
const ALL = Object.keys(TAGS) as Tag[];

export function keyOfTag(tag: Tag): string {
  return TAGS[tag].key;
}

export function tagAmong(keys: readonly string[]): Tag | undefined {
  return ALL.find((tag) => keys.includes(keyOfTag(tag)));
}

/** A message's tag keys with this tag, or with none, in place of any of Thresher's. */
export function withTag(keys: readonly string[], tag: Tag | "none"): string[] {
  const others = keys.filter((key) => !tagAmong([key]));
  return tag === "none" ? others : [...others, keyOfTag(tag)];
}

/** Thunderbird shows an add-on only the tags that are defined on this computer. */
export async function defineTags(): Promise<void> {
  const known = await browser.messages.tags.list();
  for (const { key, name, color, english } of Object.values(TAGS)) {
    const current = known.find((other) => other.key === key)?.tag;
    // Thunderbird refuses a name that one of the user's own tags has.
    const isTaken = known.some((other) => other.tag === t(name) && other.key !== key);
    const wanted = isTaken ? `${t(name)} (${t("name")})` : t(name);
    if (current === wanted) continue;
    if (current === undefined) await browser.messages.tags.create(key, wanted, color);
    // The name follows Thunderbird's language, unless the user has chosen it.
    else if (current === (localStorage.getItem(key) ?? english))
      await browser.messages.tags.update(key, { tag: wanted });
    else continue;
    localStorage.setItem(key, wanted);
  }
}
