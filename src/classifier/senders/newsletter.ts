// Bulk mail, and the way out of it that it names.

import { type Excerpt, headerValue } from "../../mail/excerpt.ts";
import { claimOf } from "./claim.ts";
import { hostOf, siteOf } from "./sites.ts";

/** Every string in it comes from mail. */
export type WayOut =
  { kind: "page"; url: string; site: string } | { kind: "mail"; to: string; subject: string; body: string };

/** A mail that says this is not taken for a letter to someone whom the user trusts. */
const REQUEST = "unsubscribe";
const ONE_ADDRESS = /^[^\s\p{C}<>,;:"()[\]\\@]+@[\p{L}\p{N}.-]+$/u;

/** On a list that takes posts, the sender is only one of its members. */
export function isNewsletter(excerpt: Excerpt): boolean {
  const { list, takesPosts } = claimOf(excerpt);
  const isBulk = /^(?:bulk|list)$/i.test(headerValue(excerpt, "precedence"));
  return !takesPosts && (isBulk || list !== "" || headerValue(excerpt, "list-unsubscribe") !== "");
}

/** The best entry of a List-Unsubscribe header (RFC 2369). A page without encryption is the last resort. */
export function wayOutIn(header: string): WayOut | undefined {
  const urls = [...header.matchAll(/<([^<>]+)>/g)]
    .map(([, written = ""]) => written.replace(/\s/g, ""))
    .filter((written) => URL.canParse(written))
    .map((written) => new URL(written));
  return ["https:", "mailto:", "http:"]
    .flatMap((scheme) => urls.filter(({ protocol }) => protocol === scheme))
    .map((url) => (url.protocol === "mailto:" ? mailAt(url) : pageAt(url)))
    .find(Boolean);
}

/** A number or a bare name could be a device in the user's own network. */
function pageAt({ href, hostname, username, password }: URL): WayOut | undefined {
  const site = siteOf(hostname);
  return site === "" || username || password ? undefined : { kind: "page", url: href, site };
}

/** Any further recipients that it names are left out. */
function mailAt({ pathname, search }: URL): WayOut | undefined {
  // In a mailto link, unlike a form, a plus is no space.
  const fields = new URLSearchParams(`to=${pathname}&${search.slice(1)}`.replaceAll("+", "%2B"));
  const to = fields.get("to") ?? "";
  if (!ONE_ADDRESS.test(to) || siteOf(hostOf(to)) === "") return undefined;
  const subject = fields.get("subject")?.replace(/\s+/g, " ");
  return { kind: "mail", to, subject: subject || REQUEST, body: fields.get("body") || REQUEST };
}
