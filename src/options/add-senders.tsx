import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_PASTED_LENGTH, parseSenders } from "../classifier/sender-patterns.ts";
import type { SenderRule } from "../classifier/sender-rules.ts";
import { t } from "../i18n.ts";
import type { Caution } from "../message-protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { isolated } from "../ui/inserts.ts";
import type { Action } from "../ui/use-action.ts";

type Kind = SenderRule["kind"];

export function AddSenders({ action }: { action: Action }): VNode {
  const [pasted, setPasted] = useState("");
  const [question, setQuestion] = useState<{ kind: Kind; cautions: Caution[] }>();
  const edit = (text: string): void => {
    setPasted(text);
    setQuestion(undefined);
  };
  const add = async (kind: Kind, isConfirmed: boolean): Promise<string | undefined> => {
    if (pasted.length > MAX_PASTED_LENGTH) throw new Error(t("sendersTooLong", MAX_PASTED_LENGTH));
    const { patterns, unreadable } = parseSenders(pasted);
    const cautions = isConfirmed ? [] : await ask("checkSenders", patterns, kind);
    if (cautions.length > 0) return void setQuestion({ kind, cautions });
    const own = await ask("addSenders", patterns, kind);
    // What could not be read stays, to be put right.
    edit(unreadable.join("\n"));
    return [
      patterns.length > own.length ? t("sendersAdded", patterns.length - own.length) : "",
      own.length > 0 ? t("ownAddresses", own.join(", ")) : "",
      unreadable.length > 0 ? t("sendersUnreadable", unreadable.slice(0, 3).join(" · ").slice(0, 200)) : "",
    ].join(" ");
  };
  return (
    <section>
      <p class="quiet">{t("senderHelp")}</p>
      <textarea
        rows={3}
        aria-label={t("sendersToAdd")}
        value={pasted}
        onInput={({ currentTarget }) => edit(currentTarget.value)}
      />
      {/* These stay in their place, so that a double click cannot confirm. */}
      <p class="row">
        {(["allow", "block"] as const).map((kind) => (
          <Button
            key={kind}
            name={kind}
            disabled={pasted.trim() === ""}
            onClick={() => action.run(() => add(kind, false))}
          >
            {t(`${kind}Button`)}
          </Button>
        ))}
      </p>
      {question && (
        <div id="cautions" role="alert">
          {question.cautions.map((caution) => (
            <p key={caution.pattern} class="unsure">
              {cautionText(caution)}
            </p>
          ))}
          <p class="row">
            <Button
              name="anyway"
              disabled={action.isBusy}
              onClick={() => action.run(() => add(question.kind, true))}
            >
              {t(`${question.kind}Anyway`)}
            </Button>
            <Button name="cancel" onClick={() => setQuestion(undefined)}>
              {t("cancel")}
            </Button>
          </p>
        </div>
      )}
      <Outcome of={action} />
    </section>
  );
}

function cautionText(caution: Caution): string {
  const pattern = isolated(caution.pattern);
  return caution.kind === "goodSenders"
    ? t("caution_goodSenders", caution.count, pattern)
    : t(`caution_${caution.kind}`, pattern);
}
