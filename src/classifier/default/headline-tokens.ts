import { type Excerpt, headerValue } from "../../mail/excerpt.ts";
import { hostOf, isPublicMail, labelOfSite, mailboxOf, siteOfAddress, siteOfLink } from "../senders/sites.ts";
import type { Features } from "./features.ts";
import { nameAgainstAddress } from "./header-tokens.ts";
import type { TokensKernel } from "./tokens-kernel.ts";
import { undisguise } from "./undisguise.ts";

const READ_LENGTH = 3000;
const MAX_HEADLINE_LENGTH = 160;

/** Fills the view `headline`: how the sender and subject are spelled, and how they fit the rest. */
export function addHeadlineTokens(excerpt: Excerpt, headline: Features): void {
  const { name, address } = excerpt.from;
  const line = `${name} ${address} ${headerValue(excerpt, "subject")}`.trim();
  headline.addTriples("letters:", undisguise(line.slice(0, MAX_HEADLINE_LENGTH)));
  headline.addTokens("trait:", traitsOf(excerpt, headline.kernel));
}

/** How the parts of a message fit each other. These mean the same in any language, and at any provider. */
function traitsOf(excerpt: Excerpt, kernel: TokensKernel): string[] {
  const { from, links, to } = excerpt;
  if (!from.address) return [];
  const site = siteOfAddress(from.address);
  const brand = labelOfSite(site);
  const subject = headerValue(excerpt, "subject");
  const text = excerpt.text.slice(0, READ_LENGTH).toLowerCase();
  const sites = [...new Set(links.map(({ target }) => siteOfLink(target)))].filter(Boolean);
  const sender = isPublicMail(site) ? "free mail" : "own domain";
  const leads = whereLinksLead(sites, brand);
  const name = `name ${nameAgainstAddress(from)}`;
  const isBranded = from.name.toLowerCase().replaceAll(" ", "").includes(brand);
  const roughMailbox = kernel.exports.shapeOf(kernel.send(mailboxOf(from.address)), 4, true);
  const traits = [
    sender,
    `${sender}, ${leads}`,
    `${name}, ${leads}`,
    `${sender}, ${name}`,
    `links about ${roughly(links.length)}`,
    `linked sites about ${roughly(sites.length)}`,
    `mailbox like ${kernel.receive(roughMailbox)}`,
  ];
  const facts = {
    "name holds the domain": isBranded,
    "text names the domain": text.includes(brand),
    "sent from a subdomain": hostOf(from.address) !== site,
    "digits in the domain": /\d/.test(brand),
    "subject in capitals": /\p{Lu}{4}/u.test(subject) && !/\p{Ll}/u.test(subject),
    "an address in the subject or name": /\S@\S/.test(`${subject} ${from.name}`),
    "opens with the recipient's address": to.some(
      ({ address }) => address !== "" && text.slice(0, 300).includes(address),
    ),
    "links without encryption": links.length > 0 && links.every(({ target }) => target.startsWith("http:")),
  };
  return [...traits, ...Object.entries(facts).flatMap(([fact, holds]) => (holds ? [fact] : []))];
}

function whereLinksLead(sites: readonly string[], brand: string): string {
  const own = sites.filter((site) => labelOfSite(site) === brand).length;
  if (sites.length === 0) return "no links";
  if (own === 0) return "links lead elsewhere";
  return own === sites.length ? "links lead to the sender" : "some links lead to the sender";
}

function roughly(count: number): number {
  return count && 2 ** Math.floor(Math.log2(count));
}
