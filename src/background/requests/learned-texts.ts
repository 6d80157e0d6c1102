import { maxBy, memoize } from "es-toolkit";
import type { Label } from "../../classifier/method.ts";
import { type Excerpt, headerValue } from "../../mail/excerpt.ts";
import type { Store } from "../../storage/store.ts";
import type { Mail } from "../core/reading.ts";

/** The model keeps no more answers than this for their near copies. */
const LATEST_ANSWERS = 128;
/** The share of their words that two messages have in common if one is surely a copy of the other. */
const COPY_OVERLAP = 0.5;
const SAMPLE_FOR_EACH_TEACHER = 60;
const COMMON_FROM = 2;

/** What the model cannot tell, since it keeps only hashes. Each sample is read once, and only if it is needed. */
export class LearnedTexts {
  readonly #answers = memoize(async (label: Label) =>
    (await this.store.latestExamples("user", label, LATEST_ANSWERS)).map(({ taughtAt, excerpt }) => ({
      taughtAt,
      words: wordsOf(excerpt),
    })),
  );
  readonly #sample = memoize(async (label: Label) => {
    const teachers = ["user", "habit", "folder"] as const;
    const examples = await Promise.all(
      teachers.map((teacher) => this.store.latestExamples(teacher, label, SAMPLE_FOR_EACH_TEACHER)),
    );
    return examples.flat().map(({ fingerprint, excerpt }) => ({ fingerprint, text: textOf(excerpt) }));
  });

  constructor(private readonly store: Store) {}

  /** When the user answered for the message that this one is a copy of, if that is beyond doubt. */
  async dateOfOriginal({ excerpt }: Mail, label: Label): Promise<number | undefined> {
    const words = wordsOf(excerpt);
    const overlap = (other: { words: Set<string> }): number =>
      [...words].filter((word) => other.words.has(word)).length / Math.max(words.size, other.words.size, 1);
    const closest = maxBy(await this.#answers(label), overlap);
    return closest && overlap(closest) >= COPY_OVERLAP ? closest.taughtAt : undefined;
  }

  /** A word that was never seen can weigh much, by sharing its hash with one that was. These are in other mail. */
  async commonAmong(words: readonly string[], label: Label, mail: Mail): Promise<string[]> {
    const others = (await this.#sample(label)).filter(({ fingerprint }) => fingerprint !== mail.fingerprint);
    return words.filter((word) => others.filter(({ text }) => text.includes(word)).length >= COMMON_FROM);
  }
}

function textOf(excerpt: Excerpt): string {
  return `${headerValue(excerpt, "subject")} ${excerpt.text}`.toLowerCase();
}

function wordsOf(excerpt: Excerpt): Set<string> {
  // Pieces of a word serve as well, and scripts with no spaces need them.
  return new Set(textOf(excerpt).match(/\p{L}{2,8}/gu));
}
