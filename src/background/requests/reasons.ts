// Gathers what the reasons for a verdict rest on: the score's clues, and the user's other mail.

import { maxBy, memoize } from "es-toolkit";
import { type ClueGroup, groupClues } from "../../classifier/clue-groups.ts";
import type { Judgement } from "../../classifier/engine.ts";
import type { Label } from "../../classifier/method.ts";
import { chooseReasons, type Grounds, type Reason } from "../../classifier/reasons.ts";
import { type Excerpt, headerValue } from "../../mail/excerpt.ts";
import type { Context } from "../core/context.ts";
import { judgeShown } from "../core/judge.ts";
import type { Mail } from "../core/reading.ts";
import { historyOf } from "../core/sender-history.ts";

/** The model keeps no more answers than this for their near copies. */
const LATEST_ANSWERS = 128;
/** The share of their words that two messages have in common if one is surely a copy of the other. */
const COPY_OVERLAP = 0.5;

export interface Explanation {
  judgement: Judgement;
  reasons: Reason[];
  clues: ClueGroup[];
  history: Grounds["history"];
}

/** Today's reasons for each message, at most three. */
export async function reasonsFor(context: Context, mails: readonly Mail[]): Promise<Reason[][]> {
  const explain = getExplainer(context);
  const reasons: Reason[][] = [];
  // One at a time, so that new mail does not wait behind a long list.
  for (const mail of mails) reasons.push((await explain(mail)).reasons);
  return reasons;
}

export function getExplainer(context: Context): (mail: Mail) => Promise<Explanation> {
  const { store, learner, senders } = context;
  const latestAnswers = memoize(async (label: Label) =>
    (await store.latestAnswers(label, LATEST_ANSWERS)).map(({ taughtAt, excerpt }) => ({
      taughtAt,
      words: wordsOf(excerpt),
    })),
  );
  const dateOfOriginal = async ({ excerpt }: Mail, label: Label): Promise<number | undefined> => {
    const words = wordsOf(excerpt);
    const overlap = (other: { words: Set<string> }): number =>
      [...words].filter((word) => other.words.has(word)).length / Math.max(words.size, other.words.size, 1);
    const closest = maxBy(await latestAnswers(label), overlap);
    return closest && overlap(closest) >= COPY_OVERLAP ? closest.taughtAt : undefined;
  };
  return async (mail) => {
    const { excerpt } = mail;
    const [judgement, history, [example], trainer, policy] = await Promise.all([
      judgeShown(context, mail),
      historyOf(context, mail),
      store.examplesOf([mail]),
      learner.trainer(),
      senders.policy(),
    ]);
    // A message that the user answered for is its own near copy.
    const clues = groupClues(trainer.engine.explain(excerpt, policy)).filter(
      ({ topic }) => topic !== "nearCopy" || example?.teacher !== "user",
    );
    const copy = clues.find(({ topic }) => topic === "nearCopy");
    const answeredAt = copy && (await dateOfOriginal(mail, copy.weight > 0 ? "spam" : "ham"));
    return {
      judgement,
      clues,
      history,
      reasons: chooseReasons({ excerpt, judgement, clues, history, answeredAt }),
    };
  };
}

function wordsOf(excerpt: Excerpt): Set<string> {
  // Pieces of a word serve as well, and scripts with no spaces need them.
  return new Set(`${headerValue(excerpt, "subject")} ${excerpt.text}`.toLowerCase().match(/\p{L}{2,8}/gu));
}
