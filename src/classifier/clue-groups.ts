import type { Clue } from "./method.ts";

const TOPICS = {
  sender: /^(?:sender|from|reply-to):/i,
  subject: /^subject:/i,
  headline: /^(?:letters|trait):/,
  links: /^(?:link|url):/i,
  style: /^(?:style|markup):/,
  attachments: /^attachment:/,
  disguise: /^(?:disguise|hidden):/,
  server: /^server:/,
  precedent: /^precedent:/,
  caution: /^caution:/,
  headers: /^[\w-]+:\S/,
};

export type Topic = keyof typeof TOPICS | "wording";

export interface ClueGroup {
  topic: Topic;
  weight: number;
  /** Its strongest tokens that point the same way. */
  examples: string[];
}

const MAX_EXAMPLES = 4;
/** A token that has never been seen weighs less than this. */
const MIN_EXAMPLE_WEIGHT = 0.01;
const UNREADABLE = /:shape:|:name:|^(?:header|letters|precedent|caution):/;

function exampleOf(token: string, topic: Topic): string[] {
  if (UNREADABLE.test(token)) return [];
  if (topic === "wording") return [token];
  // A word from just any header means little without the header's name.
  if (topic === "headers") return token.includes(" ") ? [] : [token.replace(":", ": ")];
  return [token.slice(token.indexOf(":") + 1)];
}

/** Sums a score's hundreds of small clues by what they are about, strongest first. */
export function groupClues(strongestFirst: readonly Clue[]): ClueGroup[] {
  const topicOf = ({ token }: Clue): Topic =>
    (Object.keys(TOPICS) as (keyof typeof TOPICS)[]).find((topic) => TOPICS[topic].test(token)) ?? "wording";
  return [...Map.groupBy(strongestFirst, topicOf)]
    .map(([topic, clues]) => {
      const weight = clues.reduce((sum, clue) => sum + clue.weight, 0);
      const examples = clues
        .filter((clue) => Math.sign(weight) * clue.weight > MIN_EXAMPLE_WEIGHT)
        .flatMap(({ token }) => exampleOf(token, topic));
      return { topic, weight, examples: [...new Set(examples)].slice(0, MAX_EXAMPLES) };
    })
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}
