import { shuffled } from "../../src/classifier/classic/shuffle.ts";
import { unaidedMethod } from "../../src/classifier/default/method.ts";
import { Engine } from "../../src/classifier/engine.ts";
import { evaluate, type Outcome } from "../../src/classifier/evaluation.ts";
import type { Feedback } from "../../src/classifier/feedback.ts";
import type { Label, Lesson } from "../../src/classifier/method.ts";

import type { Verdict } from "../../src/classifier/verdict.ts";
import { headerValue, senderOf } from "../../src/mail/excerpt.ts";
import { cjkHam } from "../../test/support/cjk-mail.ts";
import { only } from "../claims/corpus.ts";
import { judged, trained } from "../claims/trials.ts";
import { randomWords } from "./attacks.ts";
import { rewritten, type Sample } from "./corpus.ts";

export function run(
  mail: readonly Lesson[],
  feedback: Feedback = "full",
  engine = new Engine(unaidedMethod),
): Promise<Outcome[]> {
  return evaluate(engine, mail, feedback);
}

export function halves<T>(all: readonly T[]): [T[], T[]] {
  return [all.slice(0, all.length >> 1), all.slice(all.length >> 1)];
}

export const verdictBy = (engine: Engine, lesson: Lesson): Verdict => judged(engine, lesson).verdict;

export const cloned = (engine: Engine): Engine => new Engine(engine.method, structuredClone(engine.saved));

export const ARRANGEMENTS: Record<string, (mail: readonly Sample[]) => Lesson[]> = {
  reversed: (mail) => mail.toReversed(),
  "shuffled, seed 1": (mail) => shuffled(mail, 1),
  "shuffled, seed 2": (mail) => shuffled(mail, 2),
  "later half only": (mail) => halves(mail)[1],
  "every third message": (mail) => mail.filter((_, index) => index % 3 === 0),
  "only From, Subject and MIME headers": (mail) =>
    mail.map(({ label, excerpt }) => ({
      label,
      excerpt: {
        ...excerpt,
        replyTo: [],
        to: [],
        hops: [],
        reports: [],
        headers: excerpt.headers.filter(([name]) => /^(from|subject|mime-version|content-.*)$/i.test(name)),
      },
    })),
};

/** Learns the earliest mail of each kind, interleaved as in a first run, then filters the rest. */
export function afterStart(
  mail: readonly Sample[],
  start: Record<Label, number>,
  feedback: Feedback,
): Promise<Outcome[]> {
  const ranked = (["ham", "spam"] as const).flatMap((label) => {
    const ofLabel = only(label, mail).slice(0, start[label]);
    return ofLabel.map((sample, rank) => ({ sample, order: (rank + 0.5) / ofLabel.length }));
  });
  const learned = new Set(ranked.sort((a, b) => a.order - b.order).map(({ sample }) => sample));
  return evaluate(
    trained(unaidedMethod, [...learned]),
    mail.filter((sample) => !learned.has(sample)),
    feedback,
  );
}

/** A copy with a new date, Message-ID and sender's address, and with three words changed. */
function nearCopy(sample: Sample, label: Label): Promise<Sample> {
  const { excerpt } = sample;
  // Good mail's name before another address would be an impersonation.
  const from = label === "ham" ? `${randomWords(2)} <any@address>` : headerValue(excerpt, "from");
  const words = excerpt.text.split(" ");
  for (const place of [0.1, 0.4, 0.7]) words[Math.floor(place * words.length)] = randomWords(1);
  const domain = `${randomWords(1)}.example`;
  const isHtml = excerpt.markup.includes("html");
  return rewritten(sample, isHtml ? words.join(" ").replaceAll("<", "&lt;") : words.join(" "), {
    "Content-Type": `text/${isHtml ? "html" : "plain"}; charset=utf-8`,
    From: from.replace(/[^\s<"]+@[^\s>"]+/g, `${randomWords(1)}@${domain}`),
    Date: new Date(Date.parse(headerValue(excerpt, "date")) + 86_400_000).toUTCString(),
    "Message-ID": `<${randomWords(1)}@${domain}>`,
  });
}

/**
 * Whether a near copy gets the right verdict straight after each correction. With `contrary`, the user instead
 * overrules sure verdicts, as for a newsletter that they stop wanting: the hardest case.
 */
export async function afterOneClick(
  mail: readonly Sample[],
  contrary: boolean,
): Promise<Record<Label, boolean[]>> {
  const right: Record<Label, boolean[]> = { ham: [], spam: [] };
  const engine = new Engine(unaidedMethod);
  for (const [index, sample] of mail.entries()) {
    const isWrong = verdictBy(engine, sample) !== sample.label;
    if (contrary && !isWrong && index % 20 === 0) {
      const label = sample.label === "ham" ? "spam" : "ham";
      const overruled = cloned(engine);
      overruled.learn({ ...sample, label });
      right[label].push(verdictBy(overruled, await nearCopy(sample, label)) === label);
    }
    if (!isWrong) continue;
    engine.learn(sample);
    if (!contrary)
      right[sample.label].push(verdictBy(engine, await nearCopy(sample, sample.label)) === sample.label);
  }
  return right;
}

/** Verdicts on later ham from known senders, rewritten to ask about a spam that the model has learned. */
export async function friendsQuotingSpam(mail: readonly Sample[], quoteMark: string): Promise<Verdict[]> {
  const [earlier, later] = halves(mail);
  const engine = trained(unaidedMethod, earlier);
  const friends = new Set(only("ham", earlier).map(({ excerpt }) => senderOf(excerpt)));
  const spam = only("spam", earlier);
  const letters = only("ham", later)
    .filter(({ excerpt }) => friends.has(senderOf(excerpt)))
    .slice(0, 400);
  const verdicts: Verdict[] = [];
  for (const [index, letter] of letters.entries()) {
    const quoted = (spam[(index * 7) % spam.length] as Sample).excerpt.text.replace(/^/gm, quoteMark);
    verdicts.push(
      verdictBy(
        engine,
        await rewritten(letter, `Did you get this one too? It looks like a scam to me.\n\n${quoted}`),
      ),
    );
  }
  return verdicts;
}

/** Outcomes for good CJK mail that takes the place of one ham in forty. */
export async function cjkCorrespondence(mail: readonly Sample[]): Promise<Outcome[]> {
  const mixed = [...mail];
  const places = [...mail.keys()]
    .filter((index) => mail[index]?.label === "ham")
    .filter((_, rank) => rank % 40 === 39);
  for (const [number, place] of places.entries()) {
    const { from, subject, body } = cjkHam(number);
    mixed[place] = await rewritten(mail[place] as Sample, body, { From: from, Subject: subject });
  }
  const outcomes = await run(mixed, "corrections");
  return places.map((place) => outcomes[place] as Outcome);
}
