import type { NamedAddress } from "../../mail/excerpt.ts";
import type { Claim } from "./claim.ts";
import { endsOf, skeletonOf, skeletonOfSite } from "./likeness.ts";
import { type Name, parseName, runsIn } from "./names.ts";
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
  /** a length, and a first or last letter: the skeletons of such labels, each followed by a space. */
  | "labels"
  /** key of a name: the first address that used it. */
  | "name"
  /** run of words: the first address whose name began or ended with it. */
  | "within"
  /** key or run of a name, and address: it has nothing in common with the address that used it. */
  | "lent"
  /** address: how many such names it has used. */
  | "aliases"
  /** skeleton of a site's label: the first address there whose name begins with it. */
  | "company"
  /** mailbox and site: the first address with both. */
  | "mailbox"
  /** address or owner, and standing: good mail has had that standing. */
  | "standing"
  /** mailing list and site: the list's mail comes from there. */
  | "list"
  /** mailing list: the only owner who writes to it, or "" if many do. */
  | "poster"
  /** address and site or "": good mail that failed its checks came from there. */
  | "excuse"
  /** site: the owners whose good mail failed its checks after passing through it. */
  | "forwarder"
  /** owner and another: the first's good mail links to the second, or asks for replies to go there. */
  | "tie"
  /** owner: its good mail has asked for replies to go to someone else. */
  | "delegates"
  /** site: it passes clicks on to the address that a link shows. */
  | "redirector"
  /** address: the user has called mail that imitated it spam. */
  | "imitated";

/** One flat table, which a structured clone saves and loads quickly. */
export type Facts = Map<string, string>;

/** A site that breaks the checks of this many senders' good mail forwards the user's mail. */
export const FORWARDED_OWNERS = 3;
/** An address that has used more names unlike itself is a service that writes for others. */
const MAX_ALIASES = 2;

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

  /** Skeletons of labels, among which are all that lie one slip from this one. */
  labelsNear(label: string): string[] {
    const ends = [-1, 0, 1].flatMap((more) => endsOf(label, label.length + more));
    const own = ends.map((end) => this.facts.get(`labels ${end} `) ?? "").join("");
    return [...own.split(" ").slice(0, -1), ...(this.beneath?.labelsNear(label) ?? [])];
  }

  addPerson({ name, address }: NamedAddress): void {
    const site = siteOfAddress(address);
    if (site === "") return;
    const label = skeletonOfSite(site);
    this.#setFirst("address", address);
    this.#setFirst("site", site, "", address);
    for (const end of this.has("label", label) ? [] : endsOf(label))
      this.#set("labels", end, "", `${this.get("labels", end) ?? ""}${label} `);
    this.#setFirst("label", label, "", site);
    this.#setFirst("mailbox", mailboxOf(address), site, address);
    // A name that is an address says nothing more.
    if (!name.includes("@")) this.#addName(parseName(name), address, label);
  }

  /** The address that goes by a name. A service that writes in its members' names does not own them. */
  userOf(fact: "name" | "within", key: string): string | undefined {
    const address = this.get(fact, key);
    const isLent =
      address && this.has("lent", key, address) && Number(this.get("aliases", address)) > MAX_ALIASES;
    return isLent ? undefined : address;
  }

  #addName({ keys, words }: Name, address: string, label: string): void {
    const spelling = skeletonOf(address);
    const fitsAddress = words.some((word) => word.length > 2 && spelling.includes(word));
    const newKeys = keys.filter((key) => !this.userOf("name", key) && this.get("name", key) !== address);
    if (newKeys.length === 0) return;
    if (!fitsAddress) this.#count("aliases", address);
    for (const key of newKeys) this.#set("name", key, "", address);
    const runs = runsIn(words).map((run) => run.join(""));
    for (const run of runs) this.#setFirst("within", run, "", address);
    if (!fitsAddress) for (const key of [...newKeys, ...runs]) this.#set("lent", key, address);
    // A person with a domain of their own shares the word with all their namesakes.
    const isPerson = parseName(mailboxOf(address)).words.some((word) => words.includes(word));
    if (words[0] === label && !isPerson && !isPublicMail(siteOfAddress(address)))
      this.#setFirst("company", label, "", address);
  }

  addGoodMail(claim: Claim): void {
    const { address, owner, standing, carriers } = claim;
    if (address === "") return;
    this.addPerson(claim);
    const isPosted = this.#addList(claim);
    // What a list does to a message says nothing of the mail that its author sends directly.
    if (standing !== "unchecked" && !(isPosted && carriers.length > 0 && standing !== "vouched"))
      this.#addStanding(claim);
    for (const other of claim.replyTo.map(ownerOf).filter((other) => other !== owner)) {
      this.#set("tie", owner, other);
      if (!isPosted) this.#set("delegates", owner);
    }
    for (const { target, wrapped, shown } of claim.links) {
      if (shown !== "" && shown === wrapped) this.#set("redirector", target);
      // People on lists link to everything.
      if (target !== owner && (!isPosted || shown !== "") && !isPublicMail(target))
        this.#set("tie", owner, target);
    }
  }

  addImitation(address: string): void {
    this.#set("imitated", address);
  }

  /** Counts a doubtful message that the user kept without a word, and gives the number of such. */
  addDoubt({ address, carriers }: Claim): number {
    return this.#count("doubts", address, carriers.join());
  }

  /** Whether it came through a list that many write to. Newsletters have a List-Id too, and share their servers. */
  #addList({ list, takesPosts, owner, carriers }: Claim): boolean {
    if (list === "") return false;
    this.#setFirst("poster", list, "", owner);
    if (takesPosts || this.get("poster", list) !== owner) this.#set("poster", list);
    if (this.get("poster", list) !== "") return false;
    for (const carrier of carriers) this.#set("list", list, carrier);
    return true;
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

  #count(fact: Fact, key: string, secondKey = ""): number {
    const count = Number(this.get(fact, key, secondKey) ?? 0) + 1;
    this.#set(fact, key, secondKey, String(count));
    return count;
  }

  #setFirst(fact: Fact, key: string, secondKey = "", value = ""): void {
    if (!this.has(fact, key, secondKey)) this.#set(fact, key, secondKey, value);
  }

  #set(fact: Fact, key: string, secondKey = "", value = ""): void {
    this.facts.set(`${fact} ${key} ${secondKey}`, value);
  }
}
