import punycode from "punycode/punycode.js";
import confusables from "unhomoglyph/data.json";
import { labelOfSite } from "./sites.ts";

/** One spelling for all that a quick eye takes for the same word. */
export function skeletonOf(word: string): string {
  const plain = word.normalize("NFKD").replace(/[\p{M}\p{Default_Ignorable_Code_Point}-]/gu, "");
  const twins: Record<string, string> = confusables;
  return plain
    .toLowerCase()
    .replace(/[^a-z]/gu, (character) => twins[character] ?? character)
    .toLowerCase()
    .replaceAll("rn", "m")
    .replaceAll("vv", "w")
    .replaceAll("i", "l");
}

/** A host as Thunderbird shows it. */
export function shownHost(host: string): string {
  try {
    return punycode.toUnicode(host);
  } catch {
    return host;
  }
}

export function skeletonOfSite(site: string): string {
  return skeletonOf(labelOfSite(shownHost(site)));
}

/** A `typo` swaps two neighbours, or doubles a letter or no longer does. A `neighbour` adds, drops or changes any. */
export function slipBetween(one: string, other: string): "typo" | "neighbour" | undefined {
  const [longer, shorter] = one.length < other.length ? [other, one] : [one, other];
  let at = 0;
  while (at < longer.length && longer[at] === shorter[at]) at++;
  if (at === longer.length) return undefined;
  const rest = longer.slice(at + 1);
  if (rest === shorter.slice(at)) return longer[at] === longer[at - 1] ? "typo" : "neighbour";
  if (longer.length !== shorter.length) return undefined;
  if (rest === shorter.slice(at + 1)) return "neighbour";
  return rest.charAt(0) + longer[at] + rest.slice(1) === shorter.slice(at) ? "typo" : undefined;
}

/** Two words that are one slip apart share one of these, if they are given the same `length`. */
export function endsOf(word: string, length = word.length): string[] {
  return [`${length}<${word.charAt(0)}`, `${length}>${word.slice(-1)}`];
}
