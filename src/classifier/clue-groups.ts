import { sumBy } from "es-toolkit";
import type { Clue, Label } from "./method.ts";

/** The first that fits a token counts. Any other token is wording. */
const TOPICS = {
  sender: /^(?:sender|from|reply-to):/i,
  headline: /^(?:subject|letters|trait):/i,
  links: /^(?:link|url):/i,
  style: /^(?:style|markup):/,
  attachments: /^attachment:/,
  imitation: /^disguise:impersonation$/,
  padding: /^disguise:padding$/,
  disguise: /^(?:disguise|hidden):/,
  checks: /^server:\w+=/,
  server: /^server:/,
  nearCopy: /^precedent:near copy/,
  refused: /^precedent:/,
  caution: /^caution:/,
  headers: /^[\w-]+:\S/,
};

export type Topic = keyof typeof TOPICS | "wording";

export interface ClueGroup {
  topic: Topic;
  weight: number;
  /** Its strongest clues that point the same way and that a person can find in the message. */
  examples: string[];
}

const MAX_EXAMPLES = 8;
const MIN_EXAMPLE_WEIGHT = 0.01;
/** Whole words. Short ones say nothing to a reader, except in a script that needs few letters. */
const WORDS =
  /^(?=.*(?:\p{L}{6}|\p{L}{4} \p{L}{4}|[^\P{L}\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}]{2}))[\p{L}\p{M}' -]{2,30}$/u;
/** What a token must look like to be shown, and in the brackets the part to show. */
const READABLE: Partial<Record<Topic, RegExp>> = {
  sender: /^sender:(.+)/,
  headline: /^subject:([\p{L}\p{M}]{4,20})$/iu,
  links: /^link:(\S+\.\S+)$/,
  style: /^style:(\p{Lu}+|[!$€£★☆]+)$/u,
  attachments: /^attachment:(\p{L}{3,20})$/u,
  checks: /^server:(.+)/,
};

function topicOf({ token }: Clue): Topic {
  return (
    (Object.keys(TOPICS) as (keyof typeof TOPICS)[]).find((topic) => TOPICS[topic].test(token)) ?? "wording"
  );
}

function examplesAmong(tokens: readonly string[], topic: Topic): string[] {
  const examples: string[] = [];
  for (const token of tokens) {
    const text = topic === "wording" ? WORDS.exec(token)?.[0] : READABLE[topic]?.exec(token)?.[1];
    // "click", "click here" and "here now" are one example.
    const isNew = text
      ?.split(" ")
      .every((word) => !examples.some((other) => other.split(" ").includes(word)));
    if (text && isNew && examples.push(text) === MAX_EXAMPLES) break;
  }
  return examples;
}

export function sideOf({ weight }: ClueGroup): Label {
  return weight > 0 ? "spam" : "ham";
}

/** Sums a score's hundreds of small clues by what they are about, strongest first. */
export function groupClues(strongestFirst: readonly Clue[]): ClueGroup[] {
  return [...Map.groupBy(strongestFirst, topicOf)]
    .map(([topic, clues]) => {
      const weight = sumBy(clues, (clue) => clue.weight);
      const alike = clues.filter((clue) => Math.sign(weight) * clue.weight > MIN_EXAMPLE_WEIGHT);
      return {
        topic,
        weight,
        examples: examplesAmong(
          alike.map(({ token }) => token),
          topic,
        ),
      };
    })
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}
