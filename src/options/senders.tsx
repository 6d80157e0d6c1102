import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_PASTED_LENGTH, parseSenders } from "../classifier/sender-patterns.ts";
import type { SenderRule } from "../classifier/sender-rules.ts";
import { t } from "../i18n.ts";
import type { Found } from "../storage/search.ts";
import { ask } from "../ui/ask.ts";
import { Button, Checkbox, Outcome } from "../ui/controls.tsx";
import { useAction } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import { Failure } from "./parts.tsx";
import { SearchTable } from "./search-table.tsx";

export function SendersPage(): VNode {
  const [pasted, setPasted] = useState("");
  const action = useAction();
  const add = async (kind: SenderRule["kind"]): Promise<string> => {
    if (pasted.length > MAX_PASTED_LENGTH) throw new Error(t("sendersTooLong", MAX_PASTED_LENGTH));
    const { patterns, unreadable } = parseSenders(pasted);
    const own = await ask("addSenders", patterns, kind);
    // What could not be read stays, to be put right.
    setPasted(unreadable.join("\n"));
    return [
      t("sendersAdded", patterns.length - own.length),
      own.length > 0 ? t("ownAddresses", own.join(", ")) : "",
      unreadable.length > 0 ? t("sendersUnreadable", unreadable.slice(0, 3).join(" · ").slice(0, 200)) : "",
    ].join(" ");
  };
  return (
    <>
      <section>
        <p class="quiet">{t("senderHelp")}</p>
        <textarea
          rows={3}
          aria-label={t("sendersToAdd")}
          value={pasted}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
        <p class="row">
          {(["allow", "block"] as const).map((kind) => (
            <Button
              key={kind}
              name={kind}
              disabled={pasted.trim() === ""}
              onClick={() => action.run(() => add(kind))}
            >
              {t(`${kind}Button`)}
            </Button>
          ))}
        </p>
        <Outcome of={action} />
      </section>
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
  const action = useAction(request.reload);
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
          />
        </label>
        <Button
          name="save"
          onClick={() =>
            action.run(() =>
              ask("changeSettings", { passPhrase: passPhrase.trim() }).then(() => t("savedShort")),
            )
          }
        >
          {t("save")}
        </Button>
      </p>
      <p class="quiet">{t("passPhraseHelp")}</p>
      <Outcome of={action} />
    </section>
  );
}
