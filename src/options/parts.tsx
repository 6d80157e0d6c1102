// Pieces that several pages share.

import type { VNode } from "preact";
import { t } from "../i18n.ts";
import type { Progress } from "../protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button } from "../ui/controls.tsx";
import { type Loaded, useRequest } from "../ui/use-request.ts";

export const UNCOUNTED: Progress = { done: 0, total: 0 };

/** Shows why a page's data could not be had. */
export function Failure({ of: { error } }: { of: Loaded<unknown> }): VNode | null {
  return error ? (
    <p role="alert" class="error">
      {error}
    </p>
  ) : null;
}

export function ProgressBar({ progress, onCancel }: { progress: Progress; onCancel?(): unknown }): VNode {
  const { done, total } = progress;
  const text = total ? t("progress", done, total) : t("working");
  return (
    <p class="row">
      {total && done < total ? (
        <progress max={total} value={done} aria-label={text} />
      ) : (
        <progress aria-label={text} />
      )}
      {onCancel && (
        <>
          {text}
          <Button name="cancel" onClick={onCancel}>
            {t("cancel")}
          </Button>
        </>
      )}
    </p>
  );
}

/** The background's long job, if it has one. It goes on when the page is left. */
export function TaskProgress(): VNode | null {
  const task = useRequest(() => ask("getStatus"), [], 250).value?.task;
  return task ? <ProgressBar progress={task} onCancel={() => ask("cancelTask")} /> : null;
}

export function MessageName({ subject, author }: { subject: string; author: string }): VNode {
  return (
    <>
      <bdi>{subject || t("noSubject")}</bdi>
      <br />
      <bdi class="quiet">{author}</bdi>
    </>
  );
}

export function FolderChoice({
  value,
  extra,
  onChange,
}: {
  value: string;
  /** The id of one more folder to offer. A unified or search folder is in no account's list. */
  extra?: string;
  onChange(folderId: string): void;
}): VNode {
  const accounts = useRequest(() => ask("getAccounts")).value ?? [];
  const extraName = useRequest(async () => extra && ask("describeFolder", extra)).value;
  const isListed = accounts.some(({ folders }) => folders.some(({ id }) => id === extra));
  return (
    <label class="row">
      {t("folder")}
      <select name="folder" value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        <option value="">{t("chooseFolder")}</option>
        {extraName && !isListed && <option value={extra}>{extraName}</option>}
        {accounts.map(({ id, name, folders }) => (
          <optgroup key={id} label={name}>
            {folders.map((folder) => (
              <option key={folder.id} value={folder.id}>
                {folderLabel(folder)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

/** A folder's parents as the server names them, then its name as Thunderbird shows it. */
export function folderLabel({ path, name }: { path: string; name: string }): string {
  return [...path.split("/").slice(1, -1), name].join(" / ");
}
