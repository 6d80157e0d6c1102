/** The first address in a header, in lower case, or "". A display name can imitate one, so names are skipped. */
export function addressIn(header: string): string {
  const bare = header.replace(/"(?:[^"\\]|\\.)*"|\([^()]*\)/g, "");
  const bracketed = /<([^<>\s@]+@[^<>\s]+)>\s*(?:,|$)/.exec(bare)?.[1];
  return (bracketed ?? /[^\s<>,;:@]{1,64}@[^\s<>,;]+/.exec(bare)?.[0] ?? "").toLowerCase();
}
