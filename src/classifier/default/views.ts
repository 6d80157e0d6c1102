import { type Excerpt, senderOf } from "../../mail/excerpt.ts";
import { addContentTokens, type Wording } from "./content-tokens.ts";
import { Features } from "./features.ts";
import { addHeaderTokens } from "./header-tokens.ts";
import { addHeadlineTokens } from "./headline-tokens.ts";
import { NO_LIMIT, TokensKernel } from "./tokens-kernel.ts";

/** Six ways of looking at a message. Each has a learner of its own, so that none drowns another. */
export const VIEWS = ["sender", "author", "route", "headline", "opening", "content"] as const;
export type View = (typeof VIEWS)[number];

function byView<Value>(make: (view: View) => Value): Record<View, Value> {
  const values = {} as Record<View, Value>;
  for (const view of VIEWS) values[view] = make(view);
  return values;
}

function tokenize(excerpt: Excerpt, named: boolean): { features: Record<View, Features>; wording: Wording } {
  const kernel = TokensKernel.cleared(named);
  const features = byView(() => new Features(kernel));
  const { sender, author, route, headline, opening, content } = features;
  addHeaderTokens(excerpt, author, route);
  const wording = addContentTokens(excerpt, opening, content);
  addHeadlineTokens(excerpt, headline);
  const from = senderOf(excerpt);
  // Spam often claims to come from its own recipient.
  if (from && from !== excerpt.to[0]?.address) sender.addTokens("sender:", [from]);
  return { features, wording };
}

/** For each view, the readable token in each slot. */
export function namesOf(excerpt: Excerpt): Record<View, ReadonlyMap<number, string>> {
  const { features, wording } = tokenize(excerpt, true);
  // Any passage may be read as an opening.
  features.opening.addWords("", wording.text, true);
  return byView((view) => features[view].names());
}

export function tokensOf(excerpt: Excerpt): string[] {
  const views = Object.values(tokenize(excerpt, true).features);
  return [...new Set(views.flatMap((view) => [...view.names().values()]))];
}

export type Slots = Record<View, Int32Array>;

/** A message, or one passage of it. */
export interface Part {
  slots: Slots;
  /** From 0 to 1: how well the starter knows its language. */
  fluency: number;
}

export interface Reading extends Part {
  /** The hashes of the words. */
  subject: Int32Array;
  text: Int32Array;
  frame: Wording["frame"];
}

// A message is often scored and then learned.
const known = new WeakMap<Excerpt, Reading>();

export function readingOf(excerpt: Excerpt): Reading {
  let reading = known.get(excerpt);
  if (!reading) {
    const { features, wording } = tokenize(excerpt, false);
    const { kernel } = features.content;
    const [subject, text] = [kernel.exports.hashesOf(wording.subject), kernel.exports.hashesOf(wording.text)];
    reading = {
      slots: byView((view) => features[view].distinctSlots()),
      fluency: kernel.exports.fluencyIn(subject, text, 0, NO_LIMIT),
      subject: kernel.receiveNumbers(subject),
      text: kernel.receiveNumbers(text),
      frame: wording.frame,
    };
    known.set(excerpt, reading);
  }
  return reading;
}
