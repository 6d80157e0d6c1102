import { type Excerpt, headerValue, type Link } from "../../mail/excerpt.ts";
import { siteOfLink } from "../senders/sites.ts";
import type { Features } from "./features.ts";
import { withoutSalad } from "./salad.ts";
import { undisguise } from "./undisguise.ts";
import type { Words } from "./words.ts";

/** A message shows its purpose early. */
const OPENING_WORDS = 200;
const MAX_VOCABULARY_WORDS = 600;
/** Hidden text is often padding, which must not outnumber the other tokens. */
const MAX_HIDDEN_WORDS = 10;
const EMPHASIS = /(?<![\p{L}\d_])\p{Lu}{3,20}(?![\p{L}\d_])|[!-/:-@[-^`{-~¡¿。、「」【】★☆■●◆]{1,3}/gu;
const EMPHASIS_LENGTH = 3000;
const NUMERIC_HOST = /^[\d.:]+$|^\[/;

/** The words that were read. */
export interface Wording {
  subject: Words;
  text: Words;
  /** How many slots of each view come before the text's: those of the subject, links, markup and attachments. */
  frame: { opening: number; content: number };
}

/** Fills two views: `opening`, how the message begins, in phrases; `content`, all it says, shows and links to. */
export function addContentTokens(excerpt: Excerpt, opening: Features, content: Features): Wording {
  const disguises = new Set(excerpt.disguises);
  const read = (text: string, limit?: number): Words => content.read(undisguise(text, disguises), limit);
  const addText = (text: string): Words => {
    const words = content.read(text, MAX_VOCABULARY_WORDS);
    opening.addWords("", words, true, OPENING_WORDS);
    content.addWords("", words);
    content.addTokens("style:", [...new Set(text.slice(0, EMPHASIS_LENGTH).match(EMPHASIS))]);
    return words;
  };
  const text = withoutSalad(undisguise(excerpt.text, disguises));
  const subject = addText(undisguise(headerValue(excerpt, "subject"), disguises));
  content.addWords("hidden:", read(excerpt.hidden, MAX_HIDDEN_WORDS));
  content.addTokens("link:", sitesOf(excerpt.links));
  content.addTokens("markup:", excerpt.markup);
  for (const { name, type } of excerpt.attachments) {
    content.addTokens("attachment:", [type]);
    content.addWords("attachment:", read(name.replaceAll(".", " ")));
  }
  content.addTokens("disguise:", [...disguises]);
  const frame = { opening: opening.distinctSlots().length, content: content.distinctSlots().length };
  return { subject, text: addText(text), frame };
}

function sitesOf(links: readonly Link[]): string[] {
  const sites = new Set(
    links.flatMap(({ target, wrapped = "" }) => [siteOfLink(target), siteOfLink(wrapped)]),
  );
  return [...sites].filter(Boolean).map((site) => (NUMERIC_HOST.test(site) ? "numeric address" : site));
}
