import type { VNode } from "preact";
import { t } from "../i18n.ts";
import { headerValue } from "../mail/excerpt.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { useAction } from "../ui/use-action.ts";
import { MessageName } from "./parts.tsx";
import { SearchTable } from "./search-table.tsx";

export function Examples({ version }: { version: number }): VNode {
  const action = useAction();
  return (
    <section id="examples">
      <h2>{t("examplesTitle")}</h2>
      <Outcome of={action} />
      <SearchTable
        titles={[t("message"), t("label"), t("who"), ""]}
        find={(query, limit) => ask("getExamples", query, limit)}
        version={version}
      >
        {({ fingerprint, label, teacher, excerpt }, reload) => {
          const subject = headerValue(excerpt, "subject");
          const relabel = (): Promise<void> =>
            ask("relabelExample", fingerprint, label === "ham" ? "spam" : "ham").then(reload);
          return (
            <tr key={fingerprint}>
              <td>
                <details>
                  <summary>
                    <MessageName subject={subject} author={headerValue(excerpt, "from")} />
                  </summary>
                  <p class="excerpt">
                    <bdi>{excerpt.text}</bdi>
                  </p>
                </details>
              </td>
              <td class={label}>{t(`verdict_${label}`)}</td>
              <td>{t(`actor_${teacher}`)}</td>
              <td class="actions">
                <Button name="relabel" about={subject} onClick={() => action.run(relabel)}>
                  {t(`relabel_${label}`)}
                </Button>
                <Button
                  name="erase"
                  about={subject}
                  onClick={() => action.run(() => ask("eraseExample", fingerprint).then(reload))}
                >
                  {t("erase")}
                </Button>
              </td>
            </tr>
          );
        }}
      </SearchTable>
    </section>
  );
}
