import { parse as parseUrl } from "tldts";
import { type Excerpt, headerValue, type Link } from "../../mail/excerpt.ts";
import type { Features } from "../features.ts";
import { undisguise } from "../undisguise.ts";
import { wordsOf } from "../words.ts";

const MAX_WORDS = 600;

/** What the message says, shows and links to. */
export function addContentTokens(excerpt: Excerpt, features: Features): void {
  const disguises = new Set(excerpt.disguises);
  const read = (text: string): string[] => wordsOf(undisguise(text, disguises));
  features.addPhrase("", read(headerValue(excerpt, "subject")));
  features.addPhrase("", read(excerpt.text).slice(0, MAX_WORDS));
  for (const word of read(excerpt.hidden)) features.add("hidden:", word);
  for (const link of excerpt.links) addLinkTokens(link, features);
  for (const fact of excerpt.markup) features.add("markup:", fact);
  for (const { name, type } of excerpt.attachments) {
    features.add("attachment:type:", type);
    features.addPhrase("attachment:", read(name.replaceAll(".", " ")));
  }
  for (const disguise of disguises) features.add("disguise:", disguise);
}

function addLinkTokens({ target }: Link, features: Features): void {
  const { domain, isIp } = parseUrl(target);
  if (isIp) features.add("link:", "numeric-address");
  if (domain) features.add("link:", domain);
}
