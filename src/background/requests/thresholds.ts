import { mistakesOf } from "../../classifier/threshold-advice.ts";
import type { Thresholds } from "../../classifier/verdict.ts";
import { headerValue } from "../../mail/excerpt.ts";
import type { Mistake } from "../../protocol.ts";
import type { Context } from "../core/context.ts";

/** Of each kind. */
const MAX_MISTAKES = 20;

/** The newest of the learned messages that these thresholds would have got wrong, good mail first. */
export async function getMistakes({ store, learner }: Context, thresholds: Thresholds): Promise<Mistake[]> {
  const { ham, spam } = mistakesOf((await learner.trainer()).history, thresholds);
  const mistakes = [ham, spam]
    .flatMap((scored) => scored.slice(-MAX_MISTAKES).reverse())
    .map(async ({ label, score, order }) => {
      const excerpt = order === undefined ? undefined : (await store.exampleAt(order))?.excerpt;
      if (!excerpt) return [];
      return [
        { label, score, subject: headerValue(excerpt, "subject"), author: headerValue(excerpt, "from") },
      ];
    });
  return (await Promise.all(mistakes)).flat();
}
