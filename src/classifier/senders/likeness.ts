import punycode from "punycode/punycode.js";
import confusables from "unhomoglyph/data.json";
import { labelOfSite } from "./sites.ts";

const LETTERS = "abcdefghjklmnopqrstuvwxyz";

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

/** The words that would be this one with two neighbours swapped, or with a letter doubled or no longer so. */
export function* typosOf(word: string): Iterable<string> {
  for (let at = 0; at < word.length; at++) {
    const [before, letter, next] = [word.slice(0, at), word.charAt(at), word.charAt(at + 1)];
    yield before + letter + word.slice(at);
    if (next !== "") yield before + (next === letter ? "" : next) + letter + word.slice(at + 2);
  }
}

/** The words that would be this one with any letter added, dropped or changed. */
export function* neighboursOf(word: string): Iterable<string> {
  for (let at = 0; at <= word.length; at++) {
    const [before, rest, after] = [word.slice(0, at), word.slice(at), word.slice(at + 1)];
    yield before + after;
    for (const letter of LETTERS) {
      yield before + letter + rest;
      yield before + letter + after;
    }
  }
}
