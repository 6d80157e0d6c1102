import type { VNode } from "preact";
import { t } from "../i18n.ts";
import { headerValue } from "../mail/excerpt.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { useAction } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import { MessageName } from "./parts.tsx";
import { Table } from "./table.tsx";

/** The examples whose folder Thresher did not believe. */
export function Doubted({ version }: { version: number }): VNode | null {
  const action = useAction();
  const doubted = useRequest(() => ask("getDoubted"), [version]);
  if (!doubted.value?.length) return null;
  return (
    <>
      <p>{t("doubtedIntro")}</p>
      <Outcome of={action} />
      <Table id="doubted" titles={[t("message"), t("label"), ""]}>
        {doubted.value.map(({ fingerprint, label, excerpt }) => {
          const subject = headerValue(excerpt, "subject");
          return (
            <tr key={fingerprint}>
              <td>
                <MessageName subject={subject} author={headerValue(excerpt, "from")} />
              </td>
              <td class={label}>{t(`doubtedAs_${label}`)}</td>
              <td class="actions">
                {(["ham", "spam"] as const).map((answer) => (
                  <Button
                    key={answer}
                    name={`is-${answer}`}
                    about={subject}
                    onClick={() =>
                      action.run(() => ask("relabelExample", fingerprint, answer).then(doubted.reload))
                    }
                  >
                    {t(`doubtedIs_${answer}`)}
                  </Button>
                ))}
              </td>
            </tr>
          );
        })}
      </Table>
    </>
  );
}
