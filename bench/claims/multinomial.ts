import { WORD_SWITCHES } from "../../src/classifier/classic/multinomial.ts";
import type { Label } from "../../src/classifier/method.ts";
import { methodNamed } from "../../src/classifier/methods.ts";
import { summarize } from "../../src/classifier/metrics.ts";
import { percent } from "../../src/cli/terminal.ts";
import { excerptOfText } from "../../src/mail/excerpt.ts";
import { loadTextMessages, only } from "./corpus.ts";
import { countCaught, countRight, folds, judged, type Rows, trained } from "./trials.ts";

const LONG_TEXT_LENGTH = 1_000_000;

/** What does each switch gain on text messages, and does a very long text still get a score? */
export function multinomialClaim(path: string): Rows {
  const lessons = loadTextMessages(path);
  const longText = (label: Label): string =>
    "".padEnd(
      LONG_TEXT_LENGTH,
      only(label, lessons)
        .map(({ excerpt }) => `${excerpt.text}\n`)
        .join(""),
    );
  const rows: Rows = [
    ["switches", "right", "spam caught", "ham lost", "1-ROCA%", "1 MB of ham", "1 MB of spam"],
  ];
  for (const switches of [[], ...WORD_SWITCHES.map((name) => [name]), WORD_SWITCHES]) {
    const method = methodNamed(["multinomial", ...switches].join("+"));
    const outcomes = [...folds(method, lessons)].flatMap(({ engine, heldOut }) =>
      heldOut.map((lesson) => judged(engine, lesson)),
    );
    const { ham, spam, hamLost, rankingErrorPercent } = summarize(outcomes);
    const engine = trained(method, lessons);
    rows.push([
      switches.length > 1 ? "all four" : (switches[0] ?? "none"),
      percent(countRight(outcomes), outcomes.length),
      percent(countCaught(outcomes), spam),
      percent(hamLost, ham),
      rankingErrorPercent.toFixed(2),
      ...(["ham", "spam"] as const).map((label) => engine.score(excerptOfText(longText(label))).toFixed(0)),
    ]);
  }
  return rows;
}
