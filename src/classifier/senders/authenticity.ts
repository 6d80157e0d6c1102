import { type Check, type Excerpt, senderOf } from "../../mail/excerpt.ts";
import { entryPoint, isFailure, providerChecks } from "./provider-checks.ts";
import { siteOf, siteOfAddress } from "./sites.ts";

export interface Authenticity {
  /**
   * - `vouched`: the sender's own site stands behind the message.
   * - `failed`: that site disowns it.
   * - `doubtful`: a check failed in a way that forwarding also causes.
   * - `unvouched`: it was checked, and nothing speaks for or against it.
   * - `unchecked`: the user's provider says nothing.
   */
  standing: "vouched" | "failed" | "doubtful" | "unvouched" | "unchecked";
  /** The sites that are known to have brought it, such as a mailing list's or a forwarder's. */
  carriers: string[];
}

export function authenticityOf(excerpt: Excerpt): Authenticity {
  const checks = providerChecks(excerpt);
  const site = siteOfAddress(senderOf(excerpt));
  const passes = checks.filter(({ result }) => result === "pass");
  const carriers = checks.length > 0 ? passes.map(({ domain }) => siteOf(domain)) : [entryPoint(excerpt)];
  return { standing: standingOf(checks, site), carriers: [...new Set(carriers)].filter(Boolean) };
}

function standingOf(checks: readonly Check[], site: string): Authenticity["standing"] {
  const has = (method: string, result: string): boolean =>
    checks.some((check) => check.method === method && check.result === result);
  // DMARC is always about the From address, so a server need not name it.
  const isAboutSender = ({ method, domain }: Check): boolean =>
    domain === "" ? method === "dmarc" : siteOf(domain) === site;
  if (has("dmarc", "fail")) return "failed";
  if (checks.some((check) => check.result === "pass" && isAboutSender(check))) return "vouched";
  if (has("compauth", "fail") || has("spf", "fail")) return "failed";
  if (checks.some(isFailure)) return "doubtful";
  // A name server that did not answer says nothing of the sender.
  return checks.length === 0 || checks.some(({ result }) => result === "temperror")
    ? "unchecked"
    : "unvouched";
}
