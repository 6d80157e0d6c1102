import { addressIn } from "../../mail/addresses.ts";
import { type Excerpt, headerValue, type Origin } from "../../mail/excerpt.ts";
import { readOrigin } from "../../mail/origin.ts";

/** Format 1 had no origin. */
export type Excerpt1 = Omit<Excerpt, keyof Origin>;

/** The message is gone, so its origin is read from headers that were decoded and cut. */
export function upgradeExcerpt(old: Excerpt1): Excerpt {
  const origin = readOrigin(old.headers);
  // A decoded name can pose as an address, but the real one follows it.
  const [, name = "", last = ""] = /^(.*<.*)(<[^<>]+>)$/s.exec(headerValue(old, "from")) ?? [];
  const address = addressIn(last);
  return { ...old, ...origin, from: address ? { name: name.trim(), address } : origin.from };
}
