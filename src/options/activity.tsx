import type { VNode } from "preact";
import { t, timeText } from "../i18n.ts";
import type { Activity } from "../storage/schema.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { isolated } from "../ui/inserts.ts";
import { useAction } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import { judgementText } from "../ui/verdict-text.ts";
import { MessageName, ProgressBar, UNCOUNTED } from "./parts.tsx";
import { SearchTable } from "./search-table.tsx";

export function ActivityPage(): VNode {
  const action = useAction();
  const folders = useRequest(() => ask("getAccounts")).value?.flatMap((account) => account.folders);
  const nameOf = (id: string): string =>
    folders?.find((folder) => folder.id === id)?.name ?? id.split("/").at(-1) ?? "";
  return (
    <section>
      <Outcome of={action} />
      {action.isBusy && <ProgressBar progress={UNCOUNTED} />}
      <SearchTable
        titles={[t("when"), t("message"), t("what"), t("who"), ""]}
        find={(query, limit) => ask("getActivity", query, limit)}
      >
        {(entry, reload) => (
          <tr key={entry.at}>
            <td class="time">{timeText(entry.at)}</td>
            <td>
              <MessageName author={entry.author} subject={titleOf(entry)} />
            </td>
            <td>
              {describe(entry, nameOf).map((line) => (
                <div key={line}>{line}</div>
              ))}
            </td>
            <td>{t(`actor_${entry.actor}`)}</td>
            <td class="actions">
              {entry.undone && t("undone")}
              {canUndo(entry) && (
                <Button
                  name="undo"
                  about={titleOf(entry)}
                  disabled={action.isBusy}
                  onClick={() => action.run(() => ask("undo", entry.at).then(reload))}
                >
                  {t("undo")}
                </Button>
              )}
            </td>
          </tr>
        )}
      </SearchTable>
    </section>
  );
}

function titleOf({ subject, bulk, ruled }: Activity): string {
  if (ruled && !bulk && !subject) return t("page_senders");
  return subject || (bulk ? t(bulk.kind === "learn" ? "yourFolders" : "manyMessages") : "");
}

function canUndo({ undone, lesson, ruled, messages }: Activity): boolean {
  return !undone && (lesson !== undefined || ruled !== undefined || messages[0]?.to !== undefined);
}

function describe(
  { bulk, judgement, lesson, messages: [first], switchedOff, ruled }: Activity,
  nameOf: (id: string) => string,
): string[] {
  if (bulk && bulk.kind !== "answer") return [t(`bulk_${bulk.kind}`, bulk.count)];
  return [
    ruled && ruledText(ruled),
    bulk && t("bulk_answer", bulk.count),
    judgement && judgementText(judgement),
    lesson && t(`learned_${lesson.label}`),
    first?.to && t("movedFromTo", nameOf(first.from), nameOf(first.to)),
    ...(switchedOff ?? []).map(({ pattern }) => t("switchedOff", pattern)),
  ].filter((line): line is string => Boolean(line));
}

function ruledText({ change, before }: NonNullable<Activity["ruled"]>): string {
  const [first, second] = before;
  return second && change !== "remove"
    ? t(`ruledMany_${change}`, before.length)
    : t(`ruled_${change}`, isolated(first?.pattern ?? ""));
}
