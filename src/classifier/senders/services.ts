// Services whose ordinary work looks like impersonation. Others are learned from the user's good mail.

import { labelOfSite, mailboxOf, siteOfAddress } from "./sites.ts";

/** Mailing services count clicks, and security gateways check links, by sending them through their own sites. */
const REDIRECTOR =
  /^(?:awstrack\.me|aweber\.com|(?:cmail|createsend|list-manage|klclick|convertkit-mail|sendib[mt]|sparkpostmail)\d*\.com|cudasvc\.com|exct\.net|hubspotlinks\.com|mailchi\.mp|mailgun\.(?:net|org)|mandrillapp\.com|mimecast(?:protect)?\.com|mjt\.lu|mlsend\.com|outlook\.com|proofpoint\.com|pstmrk\.it|rs6\.net|sendgrid\.net|sophos\.com|substack\.com|trendmicro\.com|urldefense\.(?:com|us))$/;
const ALIAS_SERVICES = new Set(
  "33mail addy aleeas anonaddy appleid firefox mozmail passmail simplelogin slmail".split(" "),
);
/** These also give out mailboxes of the user's own choosing. */
const MIXED_SERVICES = new Set(["duck.com", "icloud.com"]);

export function isRedirector(site: string): boolean {
  return REDIRECTOR.test(site);
}

/** Whether an alias service has put this address in the place of the real sender's. */
export function isRelayAddress(address: string): boolean {
  const site = siteOfAddress(address);
  return MIXED_SERVICES.has(site)
    ? mailboxOf(address).includes("_at_")
    : ALIAS_SERVICES.has(labelOfSite(site));
}
