import { parse as parseHost } from "tldts";

/** Far more than anyone keeps, and still quick to show. */
export const MAX_PASTED_LENGTH = 500_000;

export interface PastedSenders {
  patterns: string[];
  /** The lines in which no address or domain was found. */
  unreadable: string[];
}

const ADDRESS = /(?<![^\s<>,;:"'()[\]])[^\s<>,;:"'()[\]@*][^\s<>,;:"()[\]@]{0,63}@[\p{L}\p{N}.-]+/gu;

/** Reads addresses and domains as people paste them: lists, `Name <address>`, `*@domain`, `*.ru`, links, table rows. */
export function parseSenders(pasted: string): PastedSenders {
  const patterns = new Set<string>();
  const unreadable: string[] = [];
  for (const line of pasted.split(/[\r\n]+/)) {
    const found = patternsIn(line.toLowerCase());
    for (const pattern of found) patterns.add(pattern);
    if (found.length === 0 && /[^\s,;"]/.test(line)) unreadable.push(line.trim());
  }
  return { patterns: [...patterns], unreadable };
}

function patternsIn(line: string): string[] {
  // A display name, such as "amazon.com <a@b.example>", is no entry.
  const withoutNames = line.replace(/(?:"[^"]{0,200}"|[^,;<>"@]{0,200})\s?<(?=[^<>]*@)/g, " <");
  return withoutNames.split(/[,;\t]/).flatMap((cell) => {
    const addresses = (cell.match(ADDRESS) ?? []).map((address) => address.replace(/\.$/, ""));
    if (addresses.length > 0) return addresses.filter((address) => domainOf(address.split("@")[1] ?? ""));
    const domains = cell
      .split(/[\s"'<>]+/)
      .filter(Boolean)
      .map((word) => endingOf(word) ?? domainOf(word.replace(/^[*@.]+/, "")));
    // Words with no domain among them make the cell a name, such as "J.Smith Ltd".
    return domains.every((domain) => domain !== undefined) ? domains : [];
  });
}

/** A country's or another public ending. The dot before it shows that the user means all of it. */
function endingOf(word: string): string | undefined {
  const ending = /^[*@]*\.(.+)/.exec(word)?.[1] ?? "";
  const { publicSuffix, isIcann } = parseHost(ending);
  return isIcann && publicSuffix === ending ? `*.${ending}` : undefined;
}

/** Refuses a bare "com" and "co.uk", which would cover half the world. */
function domainOf(text: string): string | undefined {
  const { hostname, domain } = parseHost(text);
  return domain && hostname ? hostname.replace(/^www\./, "") : undefined;
}
