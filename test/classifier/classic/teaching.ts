import { methodNamed } from "../../../src/classifier/methods.ts";
import { excerptOfText } from "../../../src/mail/excerpt.ts";

export const excerptOf = (text, changes = {}) => ({ ...excerptOfText(text), ...changes });

const chanceOf = (score) => 1 / (1 + Math.exp(-score));

/** A model of the named method that has learned the texts, and is asked about texts. */
export function taught(name, texts) {
  const model = methodNamed(name).createModel();
  for (const label of ["ham", "spam"]) {
    for (const text of texts[label]) model.learn({ label, excerpt: excerptOf(text) });
  }
  const score = (text) => model.score(excerptOf(text));
  return { model, score, chance: (text) => chanceOf(score(text)) };
}
