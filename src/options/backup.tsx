import type { VNode } from "preact";
import { t } from "../i18n.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { useAction } from "../ui/use-action.ts";
import { TaskProgress } from "./parts.tsx";

async function saveBackup(): Promise<string> {
  const backup = await ask("exportBackup");
  if (!backup) return t("exportCancelled");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(backup);
  link.download = `thresher-backup-${new Date().toISOString().slice(0, 10)}.jsonl`;
  link.click();
  // An add-on is not told whether the user goes on to save it.
  return t("exportHandedOver");
}

async function importChosen(input: HTMLInputElement): Promise<string> {
  const file = input.files?.[0];
  if (!file) return "";
  // Otherwise choosing the same file again would do nothing.
  input.value = "";
  const { examples, senders } = await ask("importBackup", file);
  return t("importDone", examples, senders);
}

export function BackupPage(): VNode {
  const [saving, importing] = [useAction(), useAction()];
  return (
    <>
      <section id="export">
        <p>{t("backupHelp")}</p>
        <Button name="export" primary disabled={saving.isBusy} onClick={() => saving.run(saveBackup)}>
          {t("exportButton")}
        </Button>
        <Outcome of={saving} />
      </section>
      <section id="import">
        <h2>{t("importTitle")}</h2>
        <p class="quiet">{t("importHelp")}</p>
        <input
          type="file"
          aria-label={t("importTitle")}
          disabled={importing.isBusy}
          onChange={({ currentTarget }) => importing.run(() => importChosen(currentTarget))}
        />
        <Outcome of={importing} />
      </section>
      <TaskProgress />
    </>
  );
}
