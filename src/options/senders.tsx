import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SenderRule } from "../classifier/sender-rules.ts";
import { t } from "../i18n.ts";
import type { Found } from "../storage/search.ts";
import { ask } from "../ui/ask.ts";
import { Button, Checkbox, Outcome } from "../ui/controls.tsx";
import { useAction, useSaving } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import { AddSenders } from "./add-senders.tsx";
import { Failure } from "./parts.tsx";
import { SearchTable } from "./search-table.tsx";

export function SendersPage(): VNode {
  const action = useAction();
  return (
    <>
      <AddSenders action={action} />
      <Trust />
      <section>
        <SearchTable
          id="senders"
          titles={[t("sender"), "", t("inForce"), ""]}
          find={findSenders}
          version={action.outcome}
        >
          {({ pattern, kind, enabled }, reload) => (
            <tr key={pattern}>
              <td>
                <bdi>{pattern}</bdi>
              </td>
              <td class={kind === "allow" ? "ham" : "spam"}>{t(`kind_${kind}`)}</td>
              <td>
                <Checkbox
                  name="enabled"
                  bare
                  label={pattern}
                  checked={enabled}
                  onChange={(on) => action.run(() => ask("switchSender", pattern, on).then(reload))}
                />
              </td>
              <td class="actions">
                <Button
                  name="remove"
                  about={pattern}
                  onClick={() => action.run(() => ask("removeSender", pattern).then(reload))}
                >
                  {t("remove")}
                </Button>
              </td>
            </tr>
          )}
        </SearchTable>
      </section>
    </>
  );
}

async function findSenders(query: string, limit: number): Promise<Found<SenderRule>> {
  const matching = (await ask("getSenders")).filter(({ pattern }) =>
    pattern.includes(query.trim().toLowerCase()),
  );
  return { items: matching.slice(0, limit), hasMore: matching.length > limit };
}

function Trust(): VNode {
  const request = useRequest(() => ask("getSettings"));
  const [typed, setTyped] = useState<string>();
  const action = useSaving(request.reload);
  if (!request.value) return <Failure of={request} />;
  const passPhrase = typed ?? request.value.passPhrase;
  return (
    <section id="trust">
      <h2>{t("trustTitle")}</h2>
      <Checkbox
        name="trustContacts"
        label={t("trustContacts")}
        checked={request.value.trustContacts}
        onChange={(trustContacts) => action.run(() => ask("changeSettings", { trustContacts }))}
      />
      <p class="row">
        <label class="row">
          {t("passPhrase")}
          <input
            name="passPhrase"
            maxLength={200}
            value={passPhrase}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onChange={({ currentTarget }) =>
              action.run(() => ask("changeSettings", { passPhrase: currentTarget.value.trim() }))
            }
          />
        </label>
      </p>
      <p class="quiet">{t("passPhraseHelp")}</p>
      <Outcome of={action} />
    </section>
  );
}
