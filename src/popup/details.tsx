import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ClueGroup, sideOf } from "../classifier/clue-groups.ts";
import { t } from "../i18n.ts";
import { ask } from "../ui/ask.ts";
import { quotedList } from "../ui/inserts.ts";
import { useRequest } from "../ui/use-request.ts";

/** In log-odds. Less than this hardly moves a score. */
const MIN_WEIGHT = 0.1;

/** The clues behind the score. What a suspect message has copied from good mail does not speak for it. */
export function Details({ clues, isSuspect }: { clues: ClueGroup[]; isSuspect: boolean }): VNode | null {
  const [wasOpened, setOpened] = useState(false);
  const telling = clues.filter(({ weight }) => (isSuspect ? weight : Math.abs(weight)) > MIN_WEIGHT);
  if (telling.length === 0) return null;
  const sides = Map.groupBy(telling, sideOf);
  const most = Math.abs(telling[0]?.weight ?? 1);
  return (
    <details onToggle={() => setOpened(true)}>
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
                  {topic === "wording" && wasOpened && <Unseen words={examples} />}
                </div>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </details>
  );
}

/** To be sure of this takes a pass over every example, so it waits until the user asks for the details. */
function Unseen({ words }: { words: string[] }): VNode | null {
  const seen = useRequest(() => Promise.all(words.map((word) => ask("isInExamples", word)))).value;
  const unseen = words.filter((_, index) => seen?.[index] === false);
  return unseen.length > 0 ? <div class="quiet">{t("unseenWords", quotedList(unseen))}</div> : null;
}
