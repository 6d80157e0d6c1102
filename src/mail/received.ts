import type { Hop } from "./excerpt.ts";
import { MAX_HEADER_LENGTH } from "./limits.ts";

const BY = /(?:^|\s)by\s+([\w.:-]+)/;
// "from NAME-IT-GAVE (NAME-LOOKED-UP [ADDRESS])". Servers that write no second name put the looked-up one first.
const FROM = /^from\s+\[?([\w.:-]+)\]?\s*(?:\((?:[^\s@()]+@)?([\w.-]+?)\.?\s+\[)?/;
const OWN_NETWORK = /[[(](?:ipv6:)?(?:127\.|10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|::1\])/;

export function parseHop(received: string): Hop {
  const text = received.slice(0, MAX_HEADER_LENGTH).toLowerCase();
  const [, givenName = "", foundName = givenName] = FROM.exec(text) ?? [];
  // The last address before "by" is the one that the server saw.
  const source = text.split(/\sby\s/, 1)[0] as string;
  const isInner = OWN_NETWORK.test(source.slice(source.search(/[[(](?:ipv6:)?[\d.:]+[\])][^[(]*$/)));
  return { by: BY.exec(text.replace(/\([^()]*\)/g, " "))?.[1] ?? "", from: isInner ? "" : foundName };
}

/** NaN if it has none. */
export function dateOfReceipt(received: string): number {
  return Date.parse(received.slice(received.lastIndexOf(";") + 1));
}
