import type { VNode } from "preact";
import { t } from "../i18n.ts";
import type { Question } from "../protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { useAction } from "../ui/use-action.ts";

/** Asks before a mass gesture undoes much of what Thresher knows. */
export function MassQuestion({ entry, label, count }: Question): VNode {
  const action = useAction();
  const choice = (name: string, text: string, choose: () => Promise<void>): VNode => (
    <Button name={name} disabled={action.isBusy} onClick={() => action.run(choose)}>
      {text}
    </Button>
  );
  return (
    <section class="question">
      <h2>{t("hasQuestion")}</h2>
      <p>{t(`question_${label}`, count)}</p>
      <p class="row">
        {choice("learnNothing", t("learnNothing"), () => ask("settleQuestion", entry, false))}
        {choice("learn", t(`learnAs_${label}`), () => ask("settleQuestion", entry, true))}
        {choice("putBack", t("putBack"), () => ask("undo", entry))}
      </p>
      <Outcome of={action} />
    </section>
  );
}
