// Nothing shows whether the user's own server or the sender wrote such a header. So only accusations are
// evidence: no spammer forges those, and a forged "not spam" then buys nothing.

import type { Excerpt } from "../../mail/excerpt.ts";
import { isFailure } from "../senders/provider-checks.ts";

// Providers also note where they filed a message, which would teach the model its folder and nothing else.
const VERDICT_HEADER =
  /spam|junk|phish|virus|scan|bogosity|authentication-results|spf|dmarc|rbl|dnsbl|blacklist|-scl$|^x-message-delivery$|movetofolder/;
const BLACKLIST = /\b(?:rcvd_in|uribl|rbl|dbl)_(?!dnswl|mspike_[hw]|validity|iadb|\w*blocked)\w+/g;
/** Headers, and the values with which they call a message spam. The first that fits a name counts. */
const SPAM_VERDICTS: [name: RegExp, value: RegExp | undefined][] = [
  [/known|whitelist|allowlist|safe|checked|scanned/, undefined],
  [/-scl$/, /^[5-9]/],
  [/^x-forefront-antispam-report$/, /\bsfv:(?:spm|sk[sb]|blk)\b/],
  [/^x-spamd-result$/, /^\w+: true\b/],
  [/^x-rspamd-action$/, /^(?:reject|add.header|rewrite.subject|quarantine)/],
  [/spam|junk|bogosity/, /^(?:yes|true|spam)\b/],
];

export function isVerdictHeader(name: string): boolean {
  return VERDICT_HEADER.test(name);
}

export function accusationsIn(name: string, writtenValue: string): string[] {
  const value = writtenValue.toLowerCase();
  const accusations: string[] = [...(value.match(BLACKLIST) ?? [])];
  if (SPAM_VERDICTS.find(([names]) => names.test(name))?.[1]?.test(value)) accusations.push("spam");
  if (/rbl|dnsbl|blacklist/.test(name) && !/^(?:no|none|pass|clean|ok)\b/.test(value))
    accusations.push("blacklisted");
  return accusations;
}

/** Every server's, since a mailing list sees failures that the user's provider no longer can. */
export function failedChecks({ reports }: Excerpt): string[] {
  return reports.flatMap(({ checks }) =>
    checks.filter(isFailure).map(({ method, result }) => `${method}=${result}`),
  );
}
