// Nothing shows whether the user's own server or the sender wrote such a header. So only accusations are
// evidence: no spammer forges those, and a forged "not spam" then buys nothing.

import type { Excerpt } from "../../mail/excerpt.ts";

const VERDICT_HEADER =
  /spam|junk|phish|virus|scan|bogosity|authentication-results|spf|dmarc|rbl|dnsbl|blacklist|-scl$/;
const FAILED_CHECK = /\b(?:spf|dkim|dmarc)=(?:fail|softfail)\b/g;
const BLACKLIST = /\b(?:rcvd_in|uribl|rbl|dbl)_(?!dnswl|mspike_[hw]|validity|blocked)\w+/g;

export function isVerdictHeader(name: string): boolean {
  return VERDICT_HEADER.test(name);
}

export function accusationsIn(name: string, writtenValue: string): string[] {
  const value = writtenValue.toLowerCase();
  const accusations: string[] = [...(value.match(FAILED_CHECK) ?? []), ...(value.match(BLACKLIST) ?? [])];
  if (name === "received-spf" && /^(?:soft)?fail/.test(value)) accusations.push(`spf=${/^\w+/.exec(value)}`);
  if (/spam|junk|bogosity/.test(name) && /^(?:yes|true|spam)\b/.test(value)) accusations.push("spam");
  if (/rbl|dnsbl|blacklist/.test(name) && !/^(?:no|none|pass|clean|ok)\b/.test(value))
    accusations.push("blacklisted");
  return accusations;
}

/** Each header is read alone, so that a forged pass cannot cancel the server's fail. */
export function failedAuthentication({ headers }: Excerpt): boolean {
  return headers.some(([writtenName, value]) => {
    const name = writtenName.toLowerCase();
    if (name !== "authentication-results" && name !== "received-spf") return false;
    const failures = accusationsIn(name, value);
    // Forwarding breaks SPF and lists break one signature, yet DMARC may still vouch for the sender.
    return failures.includes("dmarc=fail") || (failures.length > 0 && !/\bdmarc=pass\b/i.test(value));
  });
}
