import type { Excerpt } from "../../mail/excerpt.ts";
import type { Features } from "../features.ts";
import { wordsOf } from "../words.ts";

// A date says when, which is the same for the ham and the spam of a day.
const DATE = /(?:\w{3}, )?\d\d? \w{3} \d{2,4} \d\d?:\d\d(?::\d\d)?/g;
const MAX_SHAPE_LENGTH = 40;

/** Who sent the message, with what program, and by which way. */
export function addHeaderTokens({ headers }: Excerpt, features: Features): void {
  features.addPhrase(
    "header:",
    headers.map(([name]) => name),
  );
  for (const [name, value] of headers) {
    const context = `${name.toLowerCase()}:`;
    features.addPhrase(context, wordsOf(value.replace(DATE, "")));
    features.add(`${context}shape:`, shapeOf(value));
  }
}

function shapeOf(value: string): string {
  return value
    .replace(/\p{L}+/gu, "a")
    .replace(/\d+/g, "9")
    .slice(0, MAX_SHAPE_LENGTH);
}
