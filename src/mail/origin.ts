import { parseAddresses } from "./addresses.ts";
import { type Header, type NamedAddress, NOBODY, type Origin } from "./excerpt.ts";
import { MAX_ADDRESSES, MAX_HEADER_LENGTH, MAX_HOPS, MAX_REPORTS } from "./limits.ts";
import { dateOfReceipt, parseHop } from "./received.ts";
import { parseAuthenticationResults, parseReceivedSpf } from "./reports.ts";

const REPORT_PARSERS = new Map([
  ["authentication-results", parseAuthenticationResults],
  ["received-spf", parseReceivedSpf],
]);

/** `fields` are whole, and not yet decoded. */
export function readOrigin(fields: readonly Header[]): Origin {
  const topmost = new Map<string, string>();
  const trace: Pick<Origin, "hops" | "reports"> = { hops: [], reports: [] };
  for (const [writtenName, value] of fields) {
    const name = writtenName.toLowerCase();
    if (!topmost.has(name)) topmost.set(name, value);
    if (trace.hops.length === MAX_HOPS) continue;
    if (name === "received") trace.hops.push(parseHop(value));
    const parseReport = trace.reports.length < MAX_REPORTS && REPORT_PARSERS.get(name);
    if (parseReport) trace.reports.push({ ...parseReport(value), hopsAbove: trace.hops.length });
  }
  const authors = parseAddresses(topmost.get("from") ?? "");
  const replyTo = withAddress(parseAddresses(topmost.get("reply-to") ?? ""));
  const to = withAddress(firstEntries(topmost.get("to") ?? ""));
  const arrivedAt = dateOfReceipt(topmost.get("received") ?? "");
  return {
    from: withAddress(authors)[0] ?? authors[0] ?? NOBODY,
    replyTo: replyTo.map(({ address }) => address),
    to,
    ...(Number.isNaN(arrivedAt) ? {} : { arrivedAt }),
    ...trace,
  };
}

function withAddress(entries: readonly NamedAddress[]): NamedAddress[] {
  return entries.filter(({ address }) => address).slice(0, MAX_ADDRESSES);
}

/** Recipients can run to hundreds, and parsing them all would take longer than reading the rest of the message. */
function firstEntries(header: string): readonly NamedAddress[] {
  const entries = parseAddresses(header.slice(0, MAX_HEADER_LENGTH));
  return header.length < MAX_HEADER_LENGTH ? entries : entries.slice(0, -1);
}
