// Gathers what the reasons for a verdict rest on: the score's clues, and the user's other mail.

import { type ClueGroup, groupClues, sideOf } from "../../classifier/clue-groups.ts";
import type { Judgement } from "../../classifier/engine.ts";
import { chooseReasons, type Grounds, type Reason } from "../../classifier/reasons.ts";
import type { Context } from "../core/context.ts";
import { judgeShown } from "../core/judge.ts";
import type { Mail } from "../core/reading.ts";
import { historyOf } from "../core/sender-history.ts";
import { LearnedTexts } from "./learned-texts.ts";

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
  const learned = new LearnedTexts(store);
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
    const [copy, wording] = ["nearCopy", "wording"].map((wanted) =>
      clues.find(({ topic }) => topic === wanted),
    );
    const [answeredAt, commonWords = []] = await Promise.all([
      copy && learned.dateOfOriginal(mail, sideOf(copy)),
      wording && learned.commonAmong(wording.examples, sideOf(wording), mail),
    ]);
    const reasons = chooseReasons({ excerpt, judgement, clues, history, answeredAt, commonWords });
    return { judgement, clues, history, reasons };
  };
}
