import { parse as parseUrl } from "tldts";
import { type Excerpt, headerValue, type Link } from "../../mail/excerpt.ts";
import type { Features } from "./features.ts";
import { undisguise } from "./undisguise.ts";
import type { Words } from "./words.ts";

/** A message shows its purpose early. */
const OPENING_WORDS = 200;
const MAX_VOCABULARY_WORDS = 600;
/** Hidden text is often padding, which must not outnumber the other tokens. */
const MAX_HIDDEN_WORDS = 10;
const EMPHASIS = /\b[A-Z]{3,20}\b|[!-/:-@[-^`{-~]{1,3}/g;
const EMPHASIS_LENGTH = 3000;
const ORIGIN = /^https?:\/\/[^/]+\//;

/** Fills two views: `opening`, how the message begins, in phrases; `content`, all it says, shows and links to. */
export function addContentTokens(excerpt: Excerpt, opening: Features, content: Features): void {
  const disguises = new Set(excerpt.disguises);
  const read = (text: string, limit?: number): Words => content.read(undisguise(text, disguises), limit);
  for (const written of [headerValue(excerpt, "subject"), excerpt.text]) {
    const text = undisguise(written, disguises);
    const words = content.read(text, MAX_VOCABULARY_WORDS);
    opening.addWords("", words, true, OPENING_WORDS);
    content.addWords("", words);
    content.addTokens("style:", [...new Set(text.slice(0, EMPHASIS_LENGTH).match(EMPHASIS))]);
  }
  content.addWords("hidden:", read(excerpt.hidden, MAX_HIDDEN_WORDS));
  content.addTokens("link:", sitesOf(excerpt.links));
  content.addTokens("markup:", excerpt.markup);
  for (const { name, type } of excerpt.attachments) {
    content.addTokens("attachment:", [type]);
    content.addWords("attachment:", read(name.replaceAll(".", " ")));
  }
  content.addTokens("disguise:", [...disguises]);
}

function sitesOf(links: readonly Link[]): string[] {
  // Most links of a message share a host.
  const origins = new Set(links.map(({ target }) => ORIGIN.exec(target)?.[0] ?? target));
  return [...origins].flatMap((origin) => {
    const { domain, isIp } = parseUrl(origin);
    if (isIp) return ["numeric address"];
    return domain ? [domain] : [];
  });
}
