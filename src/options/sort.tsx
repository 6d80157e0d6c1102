import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n.ts";
import type { SortPreview } from "../protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { useAction } from "../ui/use-action.ts";
import { FolderChoice, TaskProgress } from "./parts.tsx";

/** `subject` is the id of the folder whose menu led here. */
export function SortPage({ subject }: { subject: string }): VNode {
  const [folderId, setFolderId] = useState(subject);
  const [preview, setPreview] = useState<SortPreview>();
  const [undoable, setUndoable] = useState<number>();
  const action = useAction();
  const step = (work: () => Promise<unknown>) => (): Promise<void> => {
    setPreview(undefined);
    setUndoable(undefined);
    return action.run(work);
  };
  const showPreview = step(async () => setPreview(await ask("previewSort", folderId)));
  const apply = step(async () => {
    const { at, messages } = await ask("applySort");
    if (messages.length > 0) setUndoable(at);
    return t("bulk_sort", messages.length);
  });
  useEffect(() => void (subject && showPreview()), []);
  return (
    <section>
      <p class="quiet">{t("sortHelp")}</p>
      <div class="row">
        <FolderChoice value={folderId} onChange={setFolderId} />
        <Button name="preview" disabled={!folderId || action.isBusy} onClick={showPreview}>
          {t("sortPreview")}
        </Button>
      </div>
      <TaskProgress />
      <p id="counts" role="status">
        {preview && t("sortCounts", preview.folder, preview.ham, preview.unsure, preview.spam)}{" "}
        {!!preview?.skipped && t("sortSkipped", preview.skipped)}
      </p>
      {!!preview?.toMove && (
        <Button name="apply" primary onClick={apply}>
          {t(preview.isJunk ? "sortApplyJunk" : "sortApply", preview.toMove)}
        </Button>
      )}
      <Outcome of={action} />
      {undoable && (
        <Button name="undo" onClick={step(() => ask("undo", undoable).then(() => t("undone")))}>
          {t("undo")}
        </Button>
      )}
    </section>
  );
}
