import type { Claim } from "./claim.ts";
import type { Directory } from "./directory.ts";
import { shownHost, skeletonOf, slipBetween } from "./likeness.ts";
import { hostOf, isPublicMail, labelOfSite } from "./sites.ts";

/** Only a deceiver would choose a `blatant` name. Honest ones are now and then `close`, and often `faint`. */
export type Likeness = "blatant" | "close" | "faint";
export type LookAlike = [knownSite: string, likeness: Likeness];
type Finding = [knownSite: string | undefined, likeness: Likeness];

const MIN_PART_LENGTH = 3;
/** From these lengths on, few honest names hold another by chance, or lie a typo or any one letter from it. */
const TELLING_LENGTH = { part: 6, typo: 5, neighbour: 8 };
/** What a deceiver adds to a company's name. */
const LURES = new Set(
  `account accounts alert alerts auth billing help id login notice payment payments secure security service
  services signin support update verify verification`
    .split(/\s+/)
    .map(skeletonOf),
);

/** The known sites that an unknown sender's domain resembles, the likeliest first. */
export function* lookAlikesOf({ address, site }: Claim, known: Directory): Iterable<LookAlike> {
  const label = labelOfSite(shownHost(site));
  const searches = [
    twins(label, known),
    inSubdomains(hostOf(address).slice(0, -site.length).split("."), known),
    ...(isPublicMail(site) ? [] : [withAddedWords(label, known), misspelt(skeletonOf(label), known)]),
  ];
  for (const search of searches) for (const [other, likeness] of search) if (other) yield [other, likeness];
}

function* twins(label: string, known: Directory): Iterable<Finding> {
  const twin = known.get("label", skeletonOf(label));
  const letters = (word: string): string => word.replaceAll("-", "");
  // The same letters with another ending may well be the same company's.
  if (twin) yield [twin, letters(labelOfSite(shownHost(twin))) === letters(label) ? "close" : "blatant"];
}

function* inSubdomains(words: readonly string[], known: Directory): Iterable<Finding> {
  for (const [index, word] of words.entries()) {
    const hosts = [2, 3].map((length) => words.slice(index, index + length).join("."));
    yield [hosts.find((host) => known.has("site", host)), "blatant"];
    yield [known.get("label", skeletonOf(word)), word.length < TELLING_LENGTH.part ? "faint" : "close"];
  }
}

function* withAddedWords(label: string, known: Directory): Iterable<Finding> {
  const words = label.split("-").map(skeletonOf);
  const skeleton = words.join("");
  const splits = words.slice(1, -1).map((word): [string, string] => [word, words.at(-1) as string]);
  for (let cut = 1; cut < skeleton.length; cut++)
    splits.push([skeleton.slice(0, cut), skeleton.slice(cut)], [skeleton.slice(cut), skeleton.slice(0, cut)]);
  for (const [part, added] of splits) {
    const other = known.get("label", part);
    if (!other || isPublicMail(other) || (part.length < MIN_PART_LENGTH && !words.includes(part))) continue;
    const standsOut = part.length >= TELLING_LENGTH.part || words.includes(part);
    yield [other, standsOut ? (LURES.has(added) ? "blatant" : "close") : "faint"];
  }
}

function* misspelt(skeleton: string, known: Directory): Iterable<Finding> {
  const near = known.labelsNear(skeleton);
  for (const word of near.filter((label) => slipBetween(skeleton, label) === "typo"))
    yield [known.get("label", word), word.length < TELLING_LENGTH.typo ? "faint" : "blatant"];
  for (const word of near.filter((label) => slipBetween(skeleton, label) === "neighbour")) {
    const likeness = word.length < TELLING_LENGTH.neighbour ? "close" : "blatant";
    yield [known.get("label", word), word.length < TELLING_LENGTH.typo ? "faint" : likeness];
  }
}
