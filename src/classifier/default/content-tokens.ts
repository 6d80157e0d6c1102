import { type Excerpt, headerValue, type Link } from "../../mail/excerpt.ts";
import type { Pointer } from "../../mail/kernel.ts";
import { siteOfLink } from "../senders/sites.ts";
import type { Features } from "./features.ts";
import { undisguise } from "./undisguise.ts";

/** A message shows its purpose early. */
const OPENING_WORDS = 200;
const MAX_VOCABULARY_WORDS = 600;
/** Hidden text is often padding, which must not outnumber the other tokens. */
const MAX_HIDDEN_WORDS = 10;
const EMPHASIS = /(?<![\p{L}\d_])\p{Lu}{3,20}(?![\p{L}\d_])|[!-/:-@[-^`{-~¡¿。、「」【】★☆■●◆]{1,3}/gu;
const EMPHASIS_LENGTH = 3000;
const NUMERIC_HOST = /^[\d.:]+$|^\[/;

/** The words that were read, in the kernel. */
export interface Wording {
  subject: Pointer;
  text: Pointer;
  /** The slots that each view has without the text: those of the subject, links, markup and attachments. */
  frame: Record<"opening" | "content", Int32Array>;
}

/** Fills two views: `opening`, how the message begins, in phrases; `content`, all it says, shows and links to. */
export function addContentTokens(excerpt: Excerpt, opening: Features, content: Features): Wording {
  const disguises = new Set(excerpt.disguises);
  const { kernel } = content;
  const read = (text: string, limit?: number): Pointer => kernel.words(undisguise(text, disguises), limit);
  const addText = (text: string): Pointer => {
    const words = kernel.words(text, MAX_VOCABULARY_WORDS);
    opening.addWords("", words, true, OPENING_WORDS);
    content.addWords("", words);
    content.addTokens("style:", [...new Set(text.slice(0, EMPHASIS_LENGTH).match(EMPHASIS))]);
    return words;
  };
  const whole = undisguise(excerpt.text, disguises);
  const sent = kernel.send(whole);
  const kept = kernel.exports.withoutSalad(sent);
  const text = kept === sent ? whole : kernel.receive(kept);
  const subject = addText(undisguise(headerValue(excerpt, "subject"), disguises));
  if (excerpt.hidden) content.addWords("hidden:", read(excerpt.hidden, MAX_HIDDEN_WORDS));
  content.addTokens("link:", sitesOf(excerpt.links));
  content.addTokens("markup:", excerpt.markup);
  for (const { name, type } of excerpt.attachments) {
    content.addTokens("attachment:", [type]);
    content.addWords("attachment:", read(name.replaceAll(".", " ")));
  }
  content.addTokens("disguise:", [...disguises]);
  const frame = { opening: opening.distinctSlots(), content: content.distinctSlots() };
  return { subject, text: addText(text), frame };
}

function sitesOf(links: readonly Link[]): string[] {
  const sites = new Set(
    links.flatMap(({ target, wrapped = "" }) => [siteOfLink(target), siteOfLink(wrapped)]),
  );
  return [...sites].filter(Boolean).map((site) => (NUMERIC_HOST.test(site) ? "numeric address" : site));
}
