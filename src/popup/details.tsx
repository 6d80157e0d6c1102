import type { VNode } from "preact";
import type { ClueGroup } from "../classifier/clue-groups.ts";
import type { Label } from "../classifier/method.ts";
import { t } from "../i18n.ts";
import { quotedList } from "../ui/inserts.ts";

/** In log-odds. Less than this hardly moves a score. */
const MIN_WEIGHT = 0.1;

/** The clues behind the score. What a suspect message has copied from good mail does not speak for it. */
export function Details({ clues, isSuspect }: { clues: ClueGroup[]; isSuspect: boolean }): VNode | null {
  const telling = clues.filter(({ weight }) => (isSuspect ? weight : Math.abs(weight)) > MIN_WEIGHT);
  if (telling.length === 0) return null;
  const sides = Map.groupBy(telling, ({ weight }): Label => (weight > 0 ? "spam" : "ham"));
  const most = Math.abs(telling[0]?.weight ?? 1);
  return (
    <details>
      <summary>{t("details")}</summary>
      {[...sides].map(([side, groups]) => (
        <section key={side}>
          <h2 class={side}>{t(`towards_${side}`)}</h2>
          <ul class="clues">
            {groups.map(({ topic, weight, examples }) => (
              <li key={topic}>
                <meter class={side} value={Math.abs(weight) / most} aria-label={t(`topic_${topic}`)} />
                <div>
                  {t(`topic_${topic}`)}
                  {examples.length > 0 && <div class="quiet">{quotedList(examples)}</div>}
                </div>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </details>
  );
}
