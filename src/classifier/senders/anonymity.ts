// A model must neither credit an impostor with the real sender's record, nor blame the real sender for an impostor.

import { type Excerpt, excerptOfText, NOBODY } from "../../mail/excerpt.ts";
import type { Directory } from "./directory.ts";
import { siteOfLink } from "./sites.ts";

const CLAIM_HEADER = /^(?:from|sender)$/i;
const DELIVERY_HEADER = /^(?:received|received-spf|authentication-results)$/i;

/** Those below the provider's own can have been copied too. */
const OWN_HEADERS = 2;

export function withoutSender(excerpt: Excerpt): Excerpt {
  return { ...excerpt, from: NOBODY, headers: excerpt.headers.filter(([name]) => !CLAIM_HEADER.test(name)) };
}

/** The subject and the text. */
export function wordingOf({ headers, text }: Excerpt): Excerpt {
  return { ...excerptOfText(text), headers: headers.filter(([name]) => name.toLowerCase() === "subject") };
}

/** What a copy of someone's mail cannot have taken from the original: how it arrived, and where it leads. */
export function unborrowedPart(
  { headers, hops, reports, links }: Excerpt,
  owner: string,
  known: Directory,
): Excerpt {
  const isFamiliar = (site: string): boolean => known.has("site", site) || known.has("tie", owner, site);
  return {
    ...excerptOfText(""),

    headers: headers.filter(([name]) => DELIVERY_HEADER.test(name)).slice(0, OWN_HEADERS),
    hops,
    reports,
    links: links.filter(({ target }) => !isFamiliar(siteOfLink(target))),
  };
}
