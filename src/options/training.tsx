import { debounce } from "es-toolkit";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { useAction } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import { Examples } from "./examples.tsx";
import { FolderChoice, TaskProgress } from "./parts.tsx";

/** Any word moves a score a little, just by being there. */
const TELLING_ODDS = 2;

export function TrainingPage(): VNode {
  const [version, setVersion] = useState(0);
  const onChange = (): void => setVersion((old) => old + 1);
  return (
    <>
      <LearnFolder onChange={onChange} />
      <WordLookup />
      <StartAfresh onChange={onChange} />
      <Examples version={version} />
    </>
  );
}

function LearnFolder({ onChange }: { onChange(): void }): VNode {
  const [folderId, setFolderId] = useState("");
  const action = useAction(onChange);
  return (
    <section id="learn">
      <h2>{t("learnTitle")}</h2>
      <p class="quiet">{t("learnHelp")}</p>
      <div class="row">
        <FolderChoice value={folderId} onChange={setFolderId} />
        {(["ham", "spam"] as const).map((label) => (
          <Button
            key={label}
            name={label}
            disabled={!folderId || action.isBusy}
            onClick={() => action.run(async () => t("bulk_learn", await ask("learnFolder", folderId, label)))}
          >
            {t(`learnAs_${label}`)}
          </Button>
        ))}
      </div>
      <TaskProgress />
      <Outcome of={action} />
    </section>
  );
}

async function describeWord(word: string): Promise<string> {
  if (word === "") return "";
  const [weight, isSeen] = await Promise.all([ask("weighWords", word), ask("isInExamples", word)]);
  const odds = Number(Math.exp(Math.abs(weight)).toPrecision(2));
  const side = weight > 0 ? "spam" : "ham";
  if (!isSeen) return odds < TELLING_ODDS ? t("wordUnseen", word) : t(`wordUnseen_${side}`, word);
  return odds === 1 ? t("wordNeutral", word) : t(`word_${side}`, word, odds);
}

function WordLookup(): VNode {
  const [word, setWord] = useState("");
  // A word that is in no example is looked for in them all.
  const [onInput] = useState(() => debounce(setWord, 300));
  const { value, error } = useRequest(() => describeWord(word), [word]);
  return (
    <section id="word">
      <h2>{t("wordTitle")}</h2>
      <input
        aria-label={t("word")}
        placeholder={t("word")}
        maxLength={200}
        onInput={({ currentTarget }) => onInput(currentTarget.value.trim())}
      />
      <p role="status" class="outcome">
        {value ?? error}
      </p>
    </section>
  );
}

function StartAfresh({ onChange }: { onChange(): void }): VNode {
  const [isAsking, setAsking] = useState(false);
  const action = useAction(onChange);
  const erase = (): Promise<void> => {
    setAsking(false);
    return action.run(() => ask("startAfresh").then(() => t("afreshDone")));
  };
  return (
    <section id="afresh">
      <div class="row">
        <span role="status" class={isAsking ? "grow error" : "grow quiet"}>
          {t(isAsking ? "afreshConfirm" : "afreshHelp")}
        </span>
        {isAsking && (
          <Button name="confirm" onClick={erase}>
            {t("afreshYes")}
          </Button>
        )}
        <Button name="afresh" onClick={() => setAsking(!isAsking)}>
          {t(isAsking ? "cancel" : "afreshTitle")}
        </Button>
      </div>
      <Outcome of={action} />
    </section>
  );
}
