import type { Clue } from "./method.ts";

const TOPICS = {
  sender: /^(?:sender|from|reply-to):/i,
  subject: /^subject:/i,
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
  /** Its strongest tokens that point the same way, without their context. */
  examples: string[];
}

const MAX_EXAMPLES = 4;

/** Sums a score's hundreds of small clues by what they are about, strongest first. */
export function groupClues(strongestFirst: readonly Clue[]): ClueGroup[] {
  const topicOf = ({ token }: Clue): Topic =>
    (Object.keys(TOPICS) as (keyof typeof TOPICS)[]).find((topic) => TOPICS[topic].test(token)) ?? "wording";
  return [...Map.groupBy(strongestFirst, topicOf)]
    .map(([topic, clues]) => {
      const weight = clues.reduce((sum, clue) => sum + clue.weight, 0);
      const readable = clues.filter(
        (clue) =>
          clue.weight * weight > 0 && !/:shape:|^header:|:name:|^precedent:|^caution:/.test(clue.token),
      );
      const examples = readable.map(({ token }) =>
        topic === "wording" ? token : token.slice(token.indexOf(":") + 1),
      );
      return { topic, weight, examples: [...new Set(examples)].slice(0, MAX_EXAMPLES) };
    })
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}
