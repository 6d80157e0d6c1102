import { isEqual } from "es-toolkit";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  PRESETS,
  presetsAround,
  preview,
  recommendThresholds,
  type Scored,
  type SortedChances,
  sortChances,
} from "../classifier/threshold-advice.ts";
import type { Thresholds } from "../classifier/verdict.ts";
import { percentText, t } from "../i18n.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { useSaving } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import { chanceText } from "../ui/verdict-text.ts";
import { Failure, MessageName } from "./parts.tsx";
import { Table } from "./table.tsx";
import { ThresholdHandles } from "./threshold-handles.tsx";

export function ThresholdsPage(): VNode {
  const request = useRequest(() => Promise.all([ask("getSettings"), ask("getScores")]));
  if (!request.value) return <Failure of={request} />;
  const [{ thresholds }, scores] = request.value;
  return <Editor atFirst={thresholds} {...scores} />;
}

interface EditorProps {
  atFirst: Thresholds;
  history: readonly Scored[];
  usual: Thresholds;
}

function Editor({ atFirst, history, usual }: EditorProps): VNode {
  const [saved, setSaved] = useState(atFirst);
  /** While a handle is being dragged. */
  const [tried, setTried] = useState<Thresholds>();
  const saving = useSaving();
  const chances = useMemo(() => sortChances(history), [history]);
  const recommended = useMemo(() => recommendThresholds(history, usual), [history]);
  const presets = presetsAround(usual);
  const shown = tried ?? saved;
  const save = (thresholds: Thresholds): Promise<void> =>
    saving.run(() =>
      ask("changeSettings", { thresholds })
        .then(() => setSaved(thresholds))
        .finally(() => setTried((latest) => (latest === thresholds ? undefined : latest))),
    );
  const choose = (thresholds: Thresholds): Promise<void> => {
    setTried(thresholds);
    return save(thresholds);
  };
  return (
    <>
      <section>
        <div class="presets" role="radiogroup" aria-label={t("page_thresholds")}>
          {PRESETS.map((name) => (
            <label key={name}>
              <input
                type="radio"
                name="preset"
                value={name}
                checked={isEqual(presets[name], shown)}
                onChange={() => choose(presets[name])}
              />{" "}
              <strong>{t(`preset_${name}`)}</strong>
              <p class="quiet">{t(`presetHelp_${name}`)}</p>
            </label>
          ))}
        </div>
        <ThresholdHandles
          history={history}
          thresholds={shown}
          onTry={setTried}
          onChoose={choose}
          onType={save}
        />
        {!isEqual(recommended, usual) && (
          <p>
            <Button name="recommended" onClick={() => choose(recommended)}>
              {t("recommended", percentText(recommended.ham), percentText(recommended.spam))}
            </Button>
          </p>
        )}
        <Outcome of={saving} />
      </section>
      <section id="preview">
        <h2>{t("previewTitle")}</h2>
        {history.length > 0 ? (
          <Tally chances={chances} thresholds={shown} />
        ) : (
          <p class="quiet">{t("noHistory")}</p>
        )}
        <Mistakes thresholds={saved} />
      </section>
    </>
  );
}

function Tally({ chances, thresholds }: { chances: SortedChances; thresholds: Thresholds }): VNode {
  const { hamLost, spamMissed, unsure } = preview(chances, thresholds);
  return (
    <div role="status">
      <p class="quiet">{t("previewBasis", chances.ham.length + chances.spam.length)}</p>
      <p class={hamLost > 0 ? "error" : undefined}>{t("previewLost", hamLost)}</p>
      <p>{t("previewMissed", spamMissed)}</p>
      <p>{t("previewAsked", unsure)}</p>
    </div>
  );
}

function Mistakes({ thresholds }: { thresholds: Thresholds }): VNode {
  const request = useRequest(() => ask("getMistakes", thresholds), [thresholds]);
  if (!request.value?.length) return <Failure of={request} />;
  return (
    <Table id="mistakes" titles={[t("message"), t("mistake"), t("chance")]} numbersFrom={2}>
      {request.value.map(({ subject, author, label, score }, index) => (
        <tr key={index}>
          <td>
            <MessageName subject={subject} author={author} />
          </td>
          <td class={label === "ham" ? "lost" : "missed"}>
            {t(label === "ham" ? "tally_lost" : "tally_missed")}
          </td>
          <td class="number">{chanceText(score)}</td>
        </tr>
      ))}
    </Table>
  );
}
