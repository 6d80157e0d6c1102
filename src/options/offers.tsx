import { partition } from "es-toolkit";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../i18n.ts";
import type { Offer, Settlement } from "../protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { useAction } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import { Failure, ProgressBar, UNCOUNTED } from "./parts.tsx";
import { TickList, useTicks } from "./tick-list.tsx";

/** Good mail in Spam comes first: it is what may be lost. */
const KINDS = ["ham", "spam"] as const;

/** The mail that seems to be in the wrong place. It is listed again when its `count` changes. */
export function Offers({ count }: { count: number }): VNode | null {
  const [listed, setListed] = useState<Offer[]>([]);
  const latest = useRef<Promise<Offer[]>>(undefined);
  // The count changes while mail is being moved, and an early list may come last.
  const relist = async (): Promise<void> => {
    const asked = ask("getOffers");
    latest.current = asked;
    await asked;
    setListed(await latest.current);
  };
  const request = useRequest(relist, [count]);
  const ticks = useTicks<Offer>(({ isSure }) => isSure);
  const [settlement, setSettlement] = useState<Settlement>();
  const [action, opening] = [useAction(), useAction()];
  const offers = action.isBusy ? [] : listed;
  const kinds = useMemo(() => Map.groupBy(listed, ({ looksLike }) => looksLike), [listed]);
  const [ticked, left] = partition(offers, ticks.has);

  const settle = async (): Promise<string> => {
    const done = await ask("settleOffers", ticked, left);
    setSettlement(done);
    await relist();
    return ticked.length > 0 ? t("movedCount", done.answered) : t("offersLeft");
  };
  const undo = async (done: Settlement): Promise<string> => {
    await ask("undoSettlement", done);
    setSettlement(undefined);
    await relist();
    return t("undone");
  };
  if (offers.length === 0 && !action.isBusy && !action.outcome.text) return <Failure of={request} />;
  return (
    <section id="offers">
      {offers.length > 0 && (
        <>
          {KINDS.map((kind) => {
            const items = kinds.get(kind);
            return (
              items && (
                <div key={kind} id={`looks-like-${kind}`}>
                  <h2>{t(`offers_${kind}`, items.length)}</h2>
                  <TickList items={items} ticks={ticks} action={opening} />
                </div>
              )
            );
          })}
          <p class="quiet">{t("offersHelp")}</p>
          <Button name="settle" primary onClick={() => action.run(settle)}>
            {ticked.length > 0 ? t("moveTicked", ticked.length) : t("leaveAll")}
          </Button>
          <Outcome of={opening} />
        </>
      )}
      {action.isBusy && <ProgressBar progress={UNCOUNTED} />}
      <div class="row">
        <Outcome of={action} />
        {settlement && !action.isBusy && (
          <Button name="undo" onClick={() => action.run(() => undo(settlement))}>
            {t("undo")}
          </Button>
        )}
      </div>
    </section>
  );
}
