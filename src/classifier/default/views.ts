import { type Excerpt, senderOf } from "../../mail/excerpt.ts";
import { addContentTokens } from "./content-tokens.ts";
import { Features } from "./features.ts";
import { addHeaderTokens } from "./header-tokens.ts";
import { addHeadlineTokens } from "./headline-tokens.ts";

/** Six ways of looking at a message. Each has a learner of its own, so that none drowns another. */
export const VIEWS = ["sender", "author", "route", "headline", "opening", "content"] as const;
export type View = (typeof VIEWS)[number];

export function featuresOf(excerpt: Excerpt, named: boolean): Record<View, Features> {
  const [author, route, headline, opening, content] = [
    new Features(named),
    new Features(named),
    new Features(named),
    new Features(named),
    new Features(named),
  ];
  addHeaderTokens(excerpt, author, route);
  addContentTokens(excerpt, opening, content);
  addHeadlineTokens(excerpt, headline);
  const sender = new Features(named);
  const from = senderOf(excerpt);
  // Spam often claims to come from its own recipient.
  if (from && from !== excerpt.to[0]?.address) sender.addTokens("sender:", [from]);
  return { sender, author, route, headline, opening, content };
}

export type Slots = Record<View, number[]>;

// A message is often scored and then learned.
const known = new WeakMap<Excerpt, Slots>();

export function slotsOf(excerpt: Excerpt): Slots {
  let slots = known.get(excerpt);
  if (!slots) {
    const { sender, author, route, headline, opening, content } = featuresOf(excerpt, false);
    slots = {
      sender: sender.distinctSlots(),
      author: author.distinctSlots(),
      route: route.distinctSlots(),
      headline: headline.distinctSlots(),
      opening: opening.distinctSlots(),
      content: content.distinctSlots(),
    };
    known.set(excerpt, slots);
  }
  return slots;
}
