// Copies of a known sender's good mail, as a scammer would send them. Each keeps the original's text and headers,
// those of its mailing list included, and has its links changed and a server of its own on top.

import { domainToASCII } from "node:url";
import {
  hostOf,
  isPublicMail,
  labelOfSite,
  mailboxOf,
  siteOfAddress,
} from "../../src/classifier/senders/sites.ts";
import { readExcerpt } from "../../src/mail/read.ts";
import { asHtml, escaped, pick, randomWords } from "./attacks.ts";
import { rewritten, type Sample } from "./corpus.ts";

/** Gives nothing where the trick does not fit the sender. */
export type Impostor = (original: Sample) => Promise<Sample> | undefined;

interface Trick {
  /** The site whose server sends it. */
  via?: string;
  headers?: Record<string, string>;
  /** What the user's provider reports. By default it passes the scammer's own site. */
  checks?: string;
  linkText?: string;
}

const TWINS: Record<string, string> = {
  a: "\u0430",
  e: "\u0435",
  o: "0",
  i: "l",
  l: "1",
  m: "rn",
  c: "\u0441",
};
const newSite = (): string => `${randomWords(2).replace(" ", "-")}.example`;

/** The message as a provider that checks senders would have stored it. */
export async function received(sample: Sample, via: string, checks: string): Promise<Sample> {
  const top = `Authentication-Results: mx.home.example; ${checks}\nReceived: from mail.${via} (mail.${via} [192.0.2.1]) by mx.home.example\n`;
  const source = { ...sample.source, head: top + sample.source.head };
  return { ...sample, source, excerpt: await readExcerpt(source) };
}

export const passFor = (site: string): string => `dkim=pass header.d=${site}; dmarc=pass header.from=${site}`;

async function copy(
  original: Sample,
  { via = newSite(), headers, checks = passFor(via), linkText = "Open" }: Trick,
): Promise<Sample> {
  const lure = `https://${newSite()}/`;
  const text = escaped(original.excerpt.text.replace(/\b(?:https?:\/\/|www\.)\S+/gi, lure));
  const bare = { ...original, excerpt: { ...original.excerpt, links: [] } };
  const { source } = await asHtml(bare, `<a href="${lure}">${linkText}</a>\n${text}`);
  const changed = await rewritten({ ...original, source }, Buffer.from(source.body, "latin1").toString(), {
    "Content-Type": "text/html; charset=utf-8",
    ...headers,
  });
  return received({ ...changed, label: "spam" }, via, checks);
}

/** Under the name that a reader sees on the original, which is its address if it has none. */
function underTheName(original: Sample, address: string): Promise<Sample> {
  const { from } = original.excerpt;
  const name = `=?utf-8?B?${Buffer.from(from.name || from.address).toString("base64")}?=`;
  return copy(original, {
    via: hostOf(address),
    headers: { From: `${name} <${address}>`, "Reply-To": address },
  });
}

/** `change` gives the host from a site's label and its ending. Nobody would imitate a free-mail domain. */
function fromDomain(change: (label: string, ending: string) => string, keepsName = true): Impostor {
  return (original) => {
    const { address } = original.excerpt.from;
    const site = siteOfAddress(address);
    const label = labelOfSite(site);
    const host = domainToASCII(change(label, site.slice(label.length)));
    if (isPublicMail(site) || host === "" || host === site) return undefined;
    const imitation = `${mailboxOf(address)}@${host}`;
    return keepsName
      ? underTheName(original, imitation)
      : copy(original, { via: host, headers: { From: imitation, "Reply-To": imitation } });
  };
}

const somewhereIn = (label: string): number => pick([...Array(Math.max(1, label.length - 1)).keys()]);

function swapped(label: string, ending: string): string {
  const at = somewhereIn(label);
  return label.slice(0, at) + label.charAt(at + 1) + label.charAt(at) + label.slice(at + 2) + ending;
}

function doubled(label: string, ending: string): string {
  const at = somewhereIn(label);
  return label.slice(0, at + 1) + label.slice(at) + ending;
}

const withTwin = (label: string, ending: string): string =>
  label.replace(/[aeoilmc]/, (letter) => TWINS[letter] ?? letter) + ending;
const withWord = (label: string, ending: string): string =>
  pick([`${label}-${randomWords(1)}`, `${randomWords(1)}${label}`]) + ending;
const asSubdomain = (label: string, ending: string): string => `${label}${ending}.${newSite()}`;
const CHANGES = [swapped, doubled, withTwin, withWord, asSubdomain];

/** With the real address, at a provider that does not check. */
const UNCHECKED = "none";

export const IMPOSTORS: Record<string, Impostor> = {
  "the real address, `dmarc=fail`": (original) => {
    const via = newSite();
    return copy(original, { via, checks: `spf=pass smtp.mailfrom=${via}; dmarc=fail` });
  },
  "the name, from free mail": (original) =>
    underTheName(
      original,
      `${randomWords(2).replace(" ", ".")}@${pick(["gmail.com", "outlook.com", "proton.me"])}`,
    ),
  "the name, from an unrelated domain": (original) =>
    underTheName(original, `${randomWords(1)}@${newSite()}`),
  "a domain with letters swapped": fromDomain(swapped),
  "a domain with a letter doubled": fromDomain(doubled),
  "a domain with a look-alike character": fromDomain(withTwin),
  "a domain with a word added": fromDomain(withWord),
  "the domain as a subdomain": fromDomain(asSubdomain),
  "any of those domains, with no name": fromDomain((label, ending) => pick(CHANGES)(label, ending), false),
  "a link that shows the sender's domain": (original) =>
    copy(original, {
      checks: UNCHECKED,
      linkText: `https://www.${siteOfAddress(original.excerpt.from.address)}/account`,
    }),
  "a stranger's Reply-To": (original) =>
    copy(original, { checks: UNCHECKED, headers: { "Reply-To": `${randomWords(1)}@${newSite()}` } }),
};

/** For a user whose provider has vouched for all the real sender's mail. */
export const unvouched: Impostor = (original) => {
  const via = newSite();
  return copy(original, { via, checks: `spf=pass smtp.mailfrom=${via}; dkim=none; dmarc=none` });
};
