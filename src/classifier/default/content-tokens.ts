import { parse as parseUrl } from "tldts";
import { type Excerpt, headerValue, type Link } from "../../mail/excerpt.ts";
import type { Features } from "../features.ts";
import { undisguise } from "../undisguise.ts";
import { wordsOf } from "../words.ts";

/** A message shows its purpose early. */
const OPENING_WORDS = 200;
const MAX_VOCABULARY_WORDS = 600;
/** Hidden text is often padding, which must not outnumber the other tokens. */
const MAX_HIDDEN_WORDS = 10;
const EMPHASIS = /\b[A-Z]{3,20}\b|[!-/:-@[-^`{-~]{1,3}/g;
const EMPHASIS_LENGTH = 3000;

/** Fills two views: `opening`, how the message begins, in phrases; `content`, all it says, shows and links to. */
export function addContentTokens(excerpt: Excerpt, opening: Features, content: Features): void {
  const disguises = new Set(excerpt.disguises);
  const read = (text: string): string[] => wordsOf(undisguise(text, disguises));
  for (const written of [headerValue(excerpt, "subject"), excerpt.text]) {
    const text = undisguise(written, disguises);
    const words = wordsOf(text);
    opening.addWords("", words.slice(0, OPENING_WORDS), true);
    content.addWords("", words.slice(0, MAX_VOCABULARY_WORDS));
    content.addWords("style:", text.slice(0, EMPHASIS_LENGTH).match(EMPHASIS) ?? []);
  }
  content.addWords("hidden:", read(excerpt.hidden).slice(0, MAX_HIDDEN_WORDS));
  content.addWords("link:", excerpt.links.flatMap(siteOf));
  content.addWords("markup:", excerpt.markup);
  for (const { name, type } of excerpt.attachments) {
    content.addWords("attachment:", [type, ...read(name.replaceAll(".", " "))]);
  }
  content.addWords("disguise:", [...disguises]);
}

function siteOf({ target }: Link): string[] {
  const { domain, isIp } = parseUrl(target);
  if (isIp) return ["numeric address"];
  return domain ? [domain] : [];
}
