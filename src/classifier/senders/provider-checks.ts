// A sender can write any report, but only below those of the user's own provider.

import type { Check, Origin, Report } from "../../mail/excerpt.ts";
import { siteOf } from "./sites.ts";

const INNER_HOST = /\.(?:internal|lan|local|localdomain)$/;

export const isFailure = ({ result }: Check): boolean => result === "fail" || result === "softfail";

const siteOfServer = (host: string): string => (INNER_HOST.test(host) ? "" : siteOf(host));

/** The site of the server that handed the message to the user's provider, or "" if it has no name. */
export function entryPoint({ hops }: Pick<Origin, "hops">): string {
  const own = new Set<string>();
  for (const { from, by } of hops) {
    own.add(siteOfServer(by));
    const site = siteOfServer(from);
    if (from !== "" && (site === "" || !own.has(site))) return site;
  }
  return "";
}

/** What the user's own provider found. Of a report that may be the provider's or not, only failures count. */
export function providerChecks({ hops, reports }: Pick<Origin, "hops" | "reports">): Check[] {
  const [topmost] = reports;
  if (!topmost) return [];
  const hopSites = hops.map(({ by }) => siteOfServer(by));
  const provider = hopSites.find(Boolean);
  const isAboveProvider = ({ hopsAbove }: Report): boolean =>
    provider !== undefined && hopSites[hopsAbove] === provider;
  const nearestAbove = hopSites.slice(0, topmost.hopsAbove).findLast(Boolean);
  const isSurelyOwn = nearestAbove === undefined || isAboveProvider(topmost);
  // Below another party's hop lie the reports of a mailing list, or of the sender's own servers.
  if (!isSurelyOwn && nearestAbove !== provider) return [];

  const stamp = stampAmong(reports.filter(({ hopsAbove }) => hopsAbove === topmost.hopsAbove));
  const isBelieved = ({ server }: Report): boolean => isSurelyOwn || siteOf(server) === provider;
  const earlier = reports.filter((report) => report.hopsAbove > topmost.hopsAbove && isAboveProvider(report));
  return [
    ...stamp.flatMap((report) => (isBelieved(report) ? report.checks : report.checks.filter(isFailure))),
    ...earlier.flatMap(({ checks }) => checks.filter(isFailure)),
  ];
}

/**
 * Some providers write just below their Received header, where the sender's headers begin. A provider writes one
 * report of all its checks, or one for each, so whatever repeats a check or follows a full report is not its own.
 */
function stampAmong(neighbours: readonly Report[]): Report[] {
  const stamp: Report[] = [];
  const reported = new Set<string>();
  for (const report of neighbours) {
    const methods = new Set(report.checks.map(({ method }) => method));
    stamp.push({
      ...report,
      checks: report.checks.filter((check) => !reported.has(check.method) || isFailure(check)),
    });
    if (methods.size > 1) break;
    for (const method of methods) reported.add(method);
  }
  return stamp;
}
