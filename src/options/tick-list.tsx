import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { dateText, t } from "../i18n.ts";
import type { Listed } from "../protocol.ts";
import { Button } from "../ui/controls.tsx";
import type { Action } from "../ui/use-action.ts";
import { FirstReason, SubjectLink } from "./listed.tsx";

/** A sorted folder can have tens of thousands. */
const SENDERS_AT_ONCE = 200;
const MESSAGES_AT_FIRST = 5;
const MESSAGES_AT_ONCE = 200;

export interface Ticks<T> {
  has(item: T): boolean;
  set(items: readonly T[], isTicked: boolean): void;
  reset(): void;
}

export function useTicks<T extends Listed>(atFirst: (item: T) => boolean): Ticks<T> {
  const [chosen, setChosen] = useState<ReadonlyMap<number, boolean>>(new Map());
  return {
    has: (item) => chosen.get(item.id) ?? atFirst(item),
    set: (items, isTicked) =>
      setChosen((before) => new Map([...before, ...items.map(({ id }) => [id, isTicked] as const)])),
    reset: () => setChosen(new Map()),
  };
}

interface Props<T> {
  items: readonly T[];
  ticks: Ticks<T>;
  /** Shows why a message could not be opened. */
  action: Action;
}

/** Messages to tick, grouped by sender. */
export function TickList<T extends Listed>({ items, ticks, action }: Props<T>): VNode {
  const [limit, setLimit] = useState(SENDERS_AT_ONCE);
  const senders = useMemo(() => [...Map.groupBy(items, ({ address, author }) => address || author)], [items]);
  const showsPlaces = items.some(({ place }) => place !== items[0]?.place);
  return (
    <>
      {senders.length > 1 && (
        <Tick name="all" items={items} ticks={ticks}>
          {t("tickAll")}
        </Tick>
      )}
      <ul class="ticks">
        {senders.slice(0, limit).map(([sender, own]) => (
          <Sender key={sender} items={own} ticks={ticks} action={action} showsPlaces={showsPlaces} />
        ))}
        {senders.length > limit && (
          <li>
            <Button name="more" onClick={() => setLimit(limit + SENDERS_AT_ONCE)}>
              {t("showMore")}
            </Button>
          </li>
        )}
      </ul>
    </>
  );
}

function Sender<T extends Listed>({
  items,
  ticks,
  action,
  showsPlaces,
}: Props<T> & { showsPlaces: boolean }): VNode {
  const [limit, setLimit] = useState(MESSAGES_AT_FIRST);
  const newest = items[0] as T;
  const isAlone = items.length === 1;
  return (
    <li>
      <Tick name="sender" items={items} ticks={ticks}>
        <bdi class="grow sender">{newest.author}</bdi>
        {!isAlone && <span class="quiet">{t("messageCount", items.length)}</span>}
      </Tick>
      <div class="indented">
        <FirstReason item={newest} />
        {items.slice(0, limit).map((item) => (
          <div key={item.id} class="message">
            {!isAlone && (
              <Tick name="message" items={[item]} ticks={ticks}>
                <span class="unseen">{item.subject}</span>
              </Tick>
            )}
            <span class="grow">
              <SubjectLink item={item} action={action} />
              {showsPlaces && <div class="quiet">{item.place}</div>}
            </span>
            <span class="quiet time">{dateText(item.date, { dateStyle: "medium" })}</span>
          </div>
        ))}
        {items.length > limit && (
          <Button name="more" isLink onClick={() => setLimit(limit + MESSAGES_AT_ONCE)}>
            {t("showMore")}
          </Button>
        )}
      </div>
    </li>
  );
}

interface TickProps<T> extends Omit<Props<T>, "action"> {
  name: string;
  children: ComponentChildren;
}

function Tick<T>({ name, items, ticks, children }: TickProps<T>): VNode {
  const areAll = items.every(ticks.has);
  return (
    <label class={`checkbox for-${name}`}>
      <input
        type="checkbox"
        name={name}
        checked={areAll}
        indeterminate={!areAll && items.some(ticks.has)}
        onChange={({ currentTarget }) => ticks.set(items, currentTarget.checked)}
      />
      {children}
    </label>
  );
}
