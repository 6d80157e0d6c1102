import { type Excerpt, headerValue, senderOf } from "../mail/excerpt.ts";
import type { Label } from "./method.ts";
import { shownHost } from "./senders/likeness.ts";

export interface SenderRule {
  /** An address, a domain, which covers its subdomains, or an ending such as `*.ru`. In lower case. */
  pattern: string;
  kind: "allow" | "block";
  /** A switched-off entry for an address also withholds the trust that contacts get. */
  enabled: boolean;
  changedAt: number;
}

/** Why a message's verdict does not follow from its score. */
export interface Ruling {
  reason: "allow" | "block" | "acquaintance" | "passPhrase";
  pattern: string;
}

export interface RuleBook {
  rules: ReadonlyMap<string, SenderRule>;
  ownAddresses: ReadonlySet<string>;
  passPhrase: string;
}

export function labelOf({ reason }: Ruling): Label {
  return reason === "block" ? "spam" : "ham";
}

/** The patterns that cover an address, the most specific first. */
export function patternsOver(address: string): string[] {
  const labels = address.slice(address.lastIndexOf("@") + 1).split(".");
  const domains = labels.map((_, index) => labels.slice(index).join("."));
  // Mail spells ".рф" as ".xn--p1ai".
  const spellings = address.includes("xn--")
    ? domains.flatMap((domain) => [domain, shownHost(domain)])
    : domains;
  return [...new Set([address, ...spellings.flatMap((domain) => [domain, `*.${domain}`])])];
}

/** The most specific entry that is switched on. */
export function ruleFor(address: string, rules: RuleBook["rules"]): SenderRule | undefined {
  if (rules.size === 0) return undefined;
  return patternsOver(address)
    .map((pattern) => rules.get(pattern))
    .find((rule) => rule?.enabled);
}

interface Sender {
  /** Anyone can put an address in From. */
  isBelieved: boolean;
  /** A contact, or someone the user has written to. */
  isAcquaintance: boolean;
}

export function findRuling(
  excerpt: Excerpt,
  book: RuleBook,
  { isBelieved, isAcquaintance }: Sender,
): Ruling | undefined {
  if (
    book.passPhrase &&
    plainly(`${headerValue(excerpt, "subject")} ${excerpt.text}`).includes(plainly(book.passPhrase))
  ) {
    return { reason: "passPhrase", pattern: "" };
  }
  const sender = senderOf(excerpt);
  if (book.ownAddresses.has(sender)) return undefined;
  const rule = ruleFor(sender, book.rules);
  // An acquaintance is more specific than a blocked domain.
  if (isAcquaintance && !book.rules.has(sender) && isBelieved)
    return { reason: "acquaintance", pattern: sender };
  if (!rule || (rule.kind === "allow" && !isBelieved)) return undefined;
  return { reason: rule.kind, pattern: rule.pattern };
}

function plainly(text: string): string {
  return text.toLowerCase().replace(/\s+/g, " ").trim();
}
