import type { NamedAddress } from "../mail/excerpt.ts";
import type { RuleBook } from "./sender-rules.ts";
import { Directory } from "./senders/directory.ts";
import type { Thresholds } from "./verdict.ts";

/** All that a verdict depends on besides the lessons. It is indexed once, so make a new one for any change. */
export interface Policy extends Partial<RuleBook> {
  /** The method's own if left out. */
  thresholds?: Thresholds;
  /** Contacts, and those whom the user has written to. Addresses are in lower case, and a name may be "". */
  acquaintances?: readonly NamedAddress[];
  /** Whether their mail is good whatever its score. They are guarded against impersonation either way. */
  trustAcquaintances?: boolean;
  /** Gives verdicts by the score even with too few examples. */
  trustEarly?: boolean;
}

export interface PolicyIndex {
  book: RuleBook;
  trusted: ReadonlySet<string>;
  /** The policy's people, above those of the lessons. */
  known: Directory;
}

export function indexPolicy(policy: Policy, learned: Directory): PolicyIndex {
  const { rules = new Map(), ownAddresses = new Set(), passPhrase = "", acquaintances = [] } = policy;
  const book: RuleBook = { rules, ownAddresses, passPhrase };
  const allowed = [...book.rules.values()]
    .filter(({ kind, enabled, pattern }) => kind === "allow" && enabled && pattern.includes("@"))
    .map(({ pattern }) => pattern);
  const people = new Directory();
  for (const person of acquaintances) people.addPerson(person);
  for (const address of [...allowed, ...book.ownAddresses]) people.addPerson({ name: "", address });
  return {
    book,
    trusted: new Set(policy.trustAcquaintances ? acquaintances.map(({ address }) => address) : []),
    known: new Directory(people.facts, learned),
  };
}
