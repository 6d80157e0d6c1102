import { type Excerpt, headerValue, type Link, senderOf } from "../../mail/excerpt.ts";
import { undisguise } from "../default/undisguise.ts";
import { type Authenticity, authenticityOf } from "./authenticity.ts";
import { ownerOf, siteOf, siteOfAddress, siteOfLink } from "./sites.ts";

export interface SiteLink {
  /** Where a click goes first. */
  target: string;
  /** Where the link says that it goes next, or "". */
  wrapped: string;
  /** The site that its text is written as, or "". */
  shown: string;
}

/** Who a message says it is from, and all that bears on whether that is so. */
export interface Claim extends Authenticity {
  name: string;
  address: string;
  site: string;
  owner: string;
  /** What names the mailing list that it says it came through, or "". */
  list: string;
  /** The list says where its members can write to it. */
  takesPosts: boolean;
  replyTo: string[];
  links: SiteLink[];
  hasFiles: boolean;
}

// A bare name counts only as the whole text: in a sentence, "Shop.example" is the name of a company.
const WRITTEN_HOST = /(?:https?:\/\/|\bwww\.)([\p{L}\d.-]+)|^((?:[\p{L}\d-]+\.)+\p{L}{2,})(?:\/\S*)?$/iu;

// A message is often judged and then learned.
const known = new WeakMap<Excerpt, Claim>();

export function claimOf(excerpt: Excerpt): Claim {
  const claim = known.get(excerpt) ?? readClaim(excerpt);
  known.set(excerpt, claim);
  return claim;
}

function readClaim(excerpt: Excerpt): Claim {
  const address = senderOf(excerpt);

  return {
    ...authenticityOf(excerpt),
    name: excerpt.from.name,
    address,
    site: siteOfAddress(address),
    owner: ownerOf(address),
    ...listOf(excerpt),
    replyTo: excerpt.replyTo,
    links: excerpt.links.map(sitesIn).filter(({ target }) => target !== ""),
    hasFiles: excerpt.attachments.some(({ type }) => !type.startsWith("image/")),
  };
}

function listOf(excerpt: Excerpt): Pick<Claim, "list" | "takesPosts"> {
  const posting = headerValue(excerpt, "list-post") || headerValue(excerpt, "mailing-list");
  const header = headerValue(excerpt, "list-id") || posting;
  return {
    list: (/<([^<>]+)>/.exec(header)?.[1] ?? header).toLowerCase(),
    takesPosts: posting.includes("@"),
  };
}

function sitesIn({ target, wrapped = "", text }: Link): SiteLink {
  const written = text.includes(".") ? WRITTEN_HOST.exec(undisguise(text)) : null;
  return {
    target: siteOfLink(target),
    wrapped: siteOfLink(wrapped),
    shown: siteOf((written?.[1] ?? written?.[2] ?? "").toLowerCase()),
  };
}
