import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n.ts";
import type { Listed, SortPreview } from "../protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { useAction } from "../ui/use-action.ts";
import { FolderChoice, TaskProgress } from "./parts.tsx";
import { TickList, useTicks } from "./tick-list.tsx";

/** `subject` is the id of the folder whose menu led here. */
export function SortPage({ subject }: { subject: string }): VNode {
  const [folderId, setFolderId] = useState(subject);
  const [plan, setPlan] = useState<{ preview: SortPreview; items: Listed[] }>();
  const [undoable, setUndoable] = useState<number>();
  const ticks = useTicks(() => true);
  const [action, opening] = [useAction(), useAction()];
  const leftOut = plan?.items.filter((item) => !ticks.has(item)).map(({ id }) => id) ?? [];
  const step = (work: () => Promise<unknown>) => (): Promise<void> => {
    setPlan(undefined);
    setUndoable(undefined);
    ticks.reset();
    return action.run(work);
  };
  const showPreview = step(async () => {
    const preview = await ask("previewSort", folderId);
    if (preview) setPlan({ preview, items: await ask("getSortPlan") });
  });
  const apply = step(async () => {
    const { at, messages } = await ask("applySort", leftOut);
    if (messages.length > 0) setUndoable(at);
    return t("movedCount", messages.length);
  });
  useEffect(() => void (subject && showPreview()), []);
  const toMove = (plan?.items.length ?? 0) - leftOut.length;
  return (
    <section>
      <p class="quiet">{t("sortHelp")}</p>
      <div class="row">
        <FolderChoice value={folderId} extra={subject} onChange={setFolderId} />
        <Button name="preview" disabled={!folderId || action.isBusy} onClick={showPreview}>
          {t("sortPreview")}
        </Button>
      </div>
      <TaskProgress />
      <p id="counts" role="status">
        {plan && countsText(plan.preview)}
      </p>
      {plan && plan.items.length > 0 && (
        <>
          <TickList items={plan.items} ticks={ticks} action={opening} />
          <Button name="apply" primary disabled={toMove === 0} onClick={apply}>
            {t(plan.preview.isJunk ? "sortOutOfSpam" : "sortToSpam", toMove)}
          </Button>
          {opening.outcome.failed && <Outcome of={opening} />}
        </>
      )}
      <div class="row">
        <Outcome of={action} />
        {undoable && (
          <Button name="undo" onClick={step(() => ask("undo", undoable).then(() => t("undone")))}>
            {t("undo")}
          </Button>
        )}
      </div>
    </section>
  );
}

function countsText({ folder, ham, unsure, spam, skipped, toMove }: SortPreview): string {
  return [
    t("sortCounts", folder, ham, unsure, spam),
    skipped > 0 ? t("sortSkipped", skipped) : "",
    toMove === 0 ? t("sortNothing") : "",
  ].join(" ");
}
