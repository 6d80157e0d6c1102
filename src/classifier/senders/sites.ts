import { getDomain } from "tldts";
import { remembering } from "../../mail/remembering.ts";

/** Anyone can have an address with these, under whichever country's ending. */
const PUBLIC_MAIL = new Set(
  `126 163 aim aol att bellsouth bluewin btinternet comcast cox daum duck earthlink email fastmail foxmail free
  freenet gmail gmx googlemail hanmail hey hotmail hushmail icloud inbox interia laposte libero live mac mail
  mailbox me msn naver o2 onet orange outlook pm pobox posteo proton protonmail qq rambler rediffmail rocketmail
  sbcglobal seznam sfr sina sohu t-online tuta tutanota ukr uol verizon wanadoo web wp ya yahoo yandex yeah ymail
  zoho`.split(/\s+/),
);

/** The part of a host's or a link's name that one party owns. Each customer of a shared host is a party. */
export const siteOf = remembering((host): string => getDomain(host, { allowPrivateDomains: true }) ?? "");

export function hostOf(address: string): string {
  return address.slice(address.lastIndexOf("@") + 1);
}

export function mailboxOf(address: string): string {
  return address.slice(0, address.lastIndexOf("@"));
}

export function siteOfAddress(address: string): string {
  return siteOf(hostOf(address)) || hostOf(address);
}

/** The host itself where it is a number, and "" for a link that is not to the web. */
export function siteOfLink(url: string): string {
  const host = /^https?:\/\/([^/]*)/i.exec(url)?.[1] ?? "";
  return siteOf(host) || host;
}

/** A site's name without its ending. */
export function labelOfSite(site: string): string {
  return site.split(".", 1)[0] as string;
}

export function isPublicMail(site: string): boolean {
  return PUBLIC_MAIL.has(labelOfSite(site));
}

/** Who answers for an address: its site, unless anyone can have an address there. */
export function ownerOf(address: string): string {
  const site = siteOfAddress(address);
  return isPublicMail(site) ? address : site;
}
