import type { NamedAddress } from "../../mail/excerpt.ts";
import type { Claim } from "./claim.ts";
import { skeletonOfSite } from "./likeness.ts";
import { parseName, runsIn } from "./names.ts";
import { isPublicMail, mailboxOf, ownerOf, siteOfAddress } from "./sites.ts";

/** What the directory can hold, each under a key. "" stands for a plain yes. */
type Fact =
  /** address: it is known. */
  | "address"
  /** address and its carriers: how many of its messages were doubtful, yet were kept. */
  | "doubts"
  /** site: the first address seen there. */
  | "site"
  /** skeleton of a site's label: that site. */
  | "label"
  /** key of a name: the first address that used it. */
  | "name"
  /** run of words: the first address whose name began or ended with it. */
  | "within"
  /** skeleton of a site's label: the first address there whose name begins with it. */
  | "company"
  /** mailbox and site: the first address with both. */
  | "mailbox"
  /** address or owner, and standing: good mail has had that standing. */
  | "standing"
  /** mailing list and site: the list's mail comes from there. */
  | "list"
  /** address and site or "": good mail that failed its checks came from there. */
  | "excuse"
  /** site: the owners whose good mail failed its checks after passing through it. */
  | "forwarder"
  /** owner and another: the first's good mail links to the second, or asks for replies to go there. */
  | "tie"
  /** owner: its good mail has asked for replies to go to someone else. */
  | "delegates"
  /** site: it passes clicks on to the address that a link shows. */
  | "redirector";

/** One flat table, which a structured clone saves and loads quickly. */
export type Facts = Map<string, string>;

/** A site that breaks the checks of this many senders' good mail forwards the user's mail. */
export const FORWARDED_OWNERS = 3;

/** Who the user's good mail comes from, and how it usually looks. */
export class Directory {
  /** Questions that this directory cannot answer go to `beneath`. */
  constructor(
    readonly facts: Facts = new Map(),
    private readonly beneath?: Directory,
  ) {}

  get(fact: Fact, key: string, secondKey = ""): string | undefined {
    return this.facts.get(`${fact} ${key} ${secondKey}`) ?? this.beneath?.get(fact, key, secondKey);
  }

  has(fact: Fact, key: string, secondKey = ""): boolean {
    return this.get(fact, key, secondKey) !== undefined;
  }

  addPerson({ name, address }: NamedAddress): void {
    const site = siteOfAddress(address);
    if (site === "") return;
    const label = skeletonOfSite(site);
    this.#setFirst("address", address);
    this.#setFirst("site", site, "", address);
    this.#setFirst("label", label, "", site);
    this.#setFirst("mailbox", mailboxOf(address), site, address);
    // A name that is an address says nothing more.
    if (name.includes("@")) return;
    const { keys, words } = parseName(name);
    for (const key of keys) this.#setFirst("name", key, "", address);
    for (const run of runsIn(words)) this.#setFirst("within", run.join(""), "", address);
    // A person with a domain of their own shares the word with all their namesakes.
    if (
      words[0] === label &&
      !isPublicMail(site) &&
      !parseName(mailboxOf(address)).words.some((word) => words.includes(word))
    )
      this.#setFirst("company", label, "", address);
  }

  addGoodMail(claim: Claim): void {
    const { address, owner, standing, list, carriers } = claim;
    if (address === "") return;
    this.addPerson(claim);
    if (list) for (const carrier of carriers) this.#set("list", list, carrier);
    // What a list does to a message says nothing of the mail that its author sends directly.
    if (standing !== "unchecked" && !(list && carriers.length > 0 && standing !== "vouched"))
      this.#addStanding(claim);
    for (const other of claim.replyTo.map(ownerOf).filter((other) => other !== owner)) {
      this.#set("tie", owner, other);
      if (!list) this.#set("delegates", owner);
    }
    for (const { target, wrapped, shown } of claim.links) {
      if (shown !== "" && shown === wrapped) this.#set("redirector", target);
      // People on lists link to everything.
      if (target !== owner && (!list || shown !== "") && !isPublicMail(target))
        this.#set("tie", owner, target);
    }
  }

  /** Counts a doubtful message that the user kept without a word, and gives the number of such. */
  addDoubt({ address, carriers }: Claim): number {
    const doubts = Number(this.get("doubts", address, carriers.join()) ?? 0) + 1;
    this.#set("doubts", address, carriers.join(), String(doubts));
    return doubts;
  }

  #addStanding({ address, owner, standing, carriers }: Claim): void {
    for (const key of [address, owner])
      this.#set("standing", key, standing === "vouched" ? standing : "unvouched");
    if (standing !== "failed") return;
    if (carriers.length === 0) this.#set("excuse", address);
    for (const carrier of carriers) {
      this.#set("excuse", address, carrier);
      const owners = new Set(this.get("forwarder", carrier)?.split(" ")).add(owner);
      this.#set("forwarder", carrier, "", [...owners].slice(0, FORWARDED_OWNERS).join(" "));
    }
  }

  #setFirst(fact: Fact, key: string, secondKey = "", value = ""): void {
    if (!this.has(fact, key, secondKey)) this.#set(fact, key, secondKey, value);
  }

  #set(fact: Fact, key: string, secondKey = "", value = ""): void {
    this.facts.set(`${fact} ${key} ${secondKey}`, value);
  }
}
