import { xor } from "es-toolkit";
import type { VNode } from "preact";
import { t } from "../i18n.ts";
import type { AccountSummary } from "../protocol.ts";
import type { AccountSettings } from "../storage/schema.ts";
import { ask } from "../ui/ask.ts";
import { Checkbox, Outcome } from "../ui/controls.tsx";
import { useSaving } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import { Failure, folderLabel } from "./parts.tsx";
import { Table } from "./table.tsx";

const SWITCHES = [
  ["enabled", "accountEnabled"],
  ["trial", "accountTrial"],
  ["markRead", "accountMarkRead"],
] as const;

export function AccountsPage(): VNode {
  const request = useRequest(() => ask("getAccounts"));
  return (
    <>
      <Failure of={request} />
      {request.value?.map((account) => (
        <Account key={account.id} account={account} onChange={request.reload} />
      ))}
    </>
  );
}

function Account({
  account: { id, name, settings, folders },
  onChange,
}: {
  account: AccountSummary;
  onChange(): void;
}): VNode {
  const action = useSaving(onChange);
  const change = (changed: Partial<AccountSettings>): Promise<void> =>
    action.run(() => ask("changeAccount", id, changed));
  return (
    <section aria-label={name}>
      <h2>{name}</h2>
      {SWITCHES.map(([key, label]) => (
        <Checkbox
          key={key}
          name={key}
          label={t(label)}
          checked={settings[key]}
          onChange={(on) => change({ [key]: on })}
        />
      ))}
      <p>
        <label class="row">
          {t("spamFolder")}
          <select
            name="spamFolder"
            value={settings.spamFolder}
            onChange={({ currentTarget }) => change({ spamFolder: currentTarget.value })}
          >
            <option value="">{t("defaultSpamFolder")}</option>
            {folders
              .filter(({ role }) => role === "ordinary")
              .map((folder) => (
                <option key={folder.id} value={folder.path}>
                  {folderLabel(folder)}
                </option>
              ))}
          </select>
        </label>
      </p>
      <details>
        <summary>{t("foldersTitle")}</summary>
        <Table titles={[t("folder"), t("watched"), t("neverLearn")]}>
          {folders
            .filter(({ role }) => role !== "other" && role !== "trash")
            .map((folder) => {
              const { path, role } = folder;
              const box = (list: "unwatched" | "neverLearn", label: string, checked: boolean): VNode => (
                <Checkbox
                  name={`${list} ${path}`}
                  bare
                  label={`${label}: ${folder.name}`}
                  checked={checked}
                  onChange={() => change({ [list]: xor(settings[list], [path]) })}
                />
              );
              return (
                <tr key={path}>
                  <th scope="row">{folderLabel(folder)}</th>
                  <td>
                    {["inbox", "ordinary"].includes(role) &&
                      box("unwatched", t("watched"), !settings.unwatched.includes(path))}
                  </td>
                  <td>{box("neverLearn", t("neverLearn"), settings.neverLearn.includes(path))}</td>
                </tr>
              );
            })}
        </Table>
      </details>
      <Outcome of={action} />
    </section>
  );
}
