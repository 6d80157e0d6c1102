import { clamp, omit } from "es-toolkit";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Label } from "../classifier/method.ts";
import { t, timeText } from "../i18n.ts";
import type { ReviewItem } from "../protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { reasonText } from "../ui/reason-text.ts";
import { type Action, useAction } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import { judgementText } from "../ui/verdict-text.ts";
import { FirstReason, SubjectLink } from "./listed.tsx";
import { Failure } from "./parts.tsx";

interface Answered {
  label: Label;
  /** What undoes it. Undefined while it is being carried out or undone. */
  entry?: number;
}

/** No row ever leaves the list or changes its height, so that nothing moves under the mouse. */
export function ReviewPage(): VNode {
  const request = useRequest(() => ask("getReview"));
  const [answers, setAnswers] = useState<Record<number, Answered>>({});
  const [position, setPosition] = useState(0);
  const list = useRef<HTMLUListElement>(null);
  const action = useAction();
  const items = request.value ?? [];

  const note = (index: number, answered?: Answered): void =>
    setAnswers((all) => (answered ? { ...all, [index]: answered } : omit(all, [index])));
  /** If the work fails, the row is as it was. */
  const change = (index: number, label: Label, work: () => Promise<Answered | undefined>): Promise<void> =>
    action.run(async () => {
      let outcome = answers[index];
      note(index, { label });
      try {
        outcome = await work();
      } finally {
        note(index, outcome);
      }
    });
  const give = (index: number, label: Label): Promise<void> =>
    change(index, label, async () => ({
      label,
      entry: await ask("answerListed", items[index] as ReviewItem, label),
    }));
  const undo = (index: number, { label, entry }: Answered): Promise<void> =>
    change(index, label, () => ask("undo", entry as number).then(() => undefined));

  const goTo = (index: number): void => {
    const place = clamp(index, 0, items.length - 1);
    setPosition(place);
    (list.current?.children[place] as HTMLElement | undefined)?.focus();
  };
  const answerCurrent = (label: Label): void => {
    if (!answers[position]) void give(position, label);
    goTo(position + 1);
  };
  const onKey = useRef<(event: KeyboardEvent) => void>(() => {});
  onKey.current = (event) => {
    if (items.length === 0 || event.ctrlKey || event.altKey || event.metaKey) return;
    const keys: Record<string, () => unknown> = {
      // A key held down must not answer for mail that the user has not seen.
      s: () => event.repeat || answerCurrent("spam"),
      n: () => event.repeat || answerCurrent("ham"),
      arrowdown: () => goTo(position + 1),
      arrowup: () => goTo(position - 1),
    };
    // A keyboard with another alphabet has the Latin letters in their usual places.
    const key = /^[ -~]/.test(event.key) ? event.key : event.code.replace("Key", "");
    const act = keys[key.toLowerCase()];
    if (act) event.preventDefault();
    act?.();
  };
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  if (!request.value) return <Failure of={request} />;
  const current = items[position];
  return (
    <section>
      <p class="quiet">{t(current ? "reviewHelp" : "reviewEmpty")}</p>
      <ul class="review" ref={list}>
        {items.map((item, index) => (
          <li
            key={item.entry}
            tabIndex={-1}
            aria-current={item === current}
            onFocusIn={() => setPosition(index)}
          >
            <Row
              item={item}
              answered={answers[index]}
              action={action}
              onAnswer={(label) => give(index, label)}
              onUndo={(answered) => undo(index, answered)}
            />
          </li>
        ))}
      </ul>
      {current && (
        <div class="glimpse">
          <Outcome of={action} />
          <Glimpse key={current.entry} item={current} />
        </div>
      )}
    </section>
  );
}

interface RowProps {
  item: ReviewItem;
  answered: Answered | undefined;
  action: Action;
  onAnswer(label: Label): unknown;
  onUndo(answered: Answered): unknown;
}

function Row({ item, answered, action, onAnswer, onUndo }: RowProps): VNode {
  const { subject, author, date, place, judgement } = item;
  const verdict = judgementText(judgement);
  return (
    <>
      <div class="about">
        <SubjectLink item={item} action={action} />
        <div>
          <bdi>{author}</bdi>
        </div>
      </div>
      <div class="choices">
        <span class={answered && "absent"}>
          {(["spam", "ham"] as const).map((label) => (
            <Button key={label} name={label} about={subject} onClick={() => onAnswer(label)}>
              {t(label === "spam" ? "spam" : "notSpam")}
            </Button>
          ))}
        </span>
        <span class={answered ? undefined : "absent"}>
          <Button
            name="undo"
            about={subject}
            disabled={!answered?.entry}
            onClick={() => answered && onUndo(answered)}
          >
            {t("undo")}
          </Button>
        </span>
      </div>
      <div class="quiet">
        {timeText(date)} · {place}
      </div>
      {answered ? (
        <strong class="one-line">{t(`answered_${answered.label}`)}</strong>
      ) : (
        <span class={`one-line ${judgement.verdict}`} title={verdict}>
          {verdict}
        </span>
      )}
      <FirstReason item={item} />
    </>
  );
}

function Glimpse({ item }: { item: ReviewItem }): VNode {
  const { value, error } = useRequest(() => ask("glimpse", item));
  return (
    <>
      <p class="one-line">
        <strong>
          <bdi>{item.subject || t("noSubject")}</bdi>
        </strong>
      </p>
      <p>{value?.reasons.map(reasonText).join(" ")}</p>
      <p class="excerpt">
        <bdi>{value?.text ?? error}</bdi>
      </p>
    </>
  );
}
