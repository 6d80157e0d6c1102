import { mapValues } from "es-toolkit";
import { type Excerpt, senderOf } from "../../mail/excerpt.ts";
import { fluencyIn } from "../starter/fluency.ts";
import { addContentTokens, type Wording } from "./content-tokens.ts";
import { Features } from "./features.ts";
import { addHeaderTokens } from "./header-tokens.ts";
import { addHeadlineTokens } from "./headline-tokens.ts";

/** Six ways of looking at a message. Each has a learner of its own, so that none drowns another. */
export const VIEWS = ["sender", "author", "route", "headline", "opening", "content"] as const;
export type View = (typeof VIEWS)[number];

function tokenize(excerpt: Excerpt, named: boolean): { features: Record<View, Features>; wording: Wording } {
  const [author, route, headline, opening, content] = [
    new Features(named),
    new Features(named),
    new Features(named),
    new Features(named),
    new Features(named),
  ];
  addHeaderTokens(excerpt, author, route);
  const wording = addContentTokens(excerpt, opening, content);
  addHeadlineTokens(excerpt, headline);
  const sender = new Features(named);
  const from = senderOf(excerpt);
  // Spam often claims to come from its own recipient.
  if (from && from !== excerpt.to[0]?.address) sender.addTokens("sender:", [from]);
  return { features: { sender, author, route, headline, opening, content }, wording };
}

/** For each view, the readable token in each slot. */
export function namesOf(excerpt: Excerpt): Record<View, ReadonlyMap<number, string>> {
  const { features, wording } = tokenize(excerpt, true);
  // Any passage may be read as an opening.
  features.opening.addWords("", wording.text, true);
  return mapValues(features, ({ names }) => names ?? new Map());
}

export function tokensOf(excerpt: Excerpt): string[] {
  const views = Object.values(tokenize(excerpt, true).features);
  return [...new Set(views.flatMap(({ names }) => [...(names?.values() ?? [])]))];
}

export type Slots = Record<View, number[]>;

/** A message, or one passage of it. */
export interface Part {
  slots: Slots;
  /** From 0 to 1: how well the starter knows its language. */
  fluency: number;
}

export interface Reading extends Part {
  wording: Wording;
}

// A message is often scored and then learned.
const known = new WeakMap<Excerpt, Reading>();

export function readingOf(excerpt: Excerpt): Reading {
  let reading = known.get(excerpt);
  if (!reading) {
    const { features, wording } = tokenize(excerpt, false);
    reading = {
      slots: mapValues(features, (view) => view.distinctSlots()),
      fluency: fluencyIn(wording.subject.hashes, wording.text.hashes),
      wording,
    };
    known.set(excerpt, reading);
  }
  return reading;
}
