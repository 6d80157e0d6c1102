import { clamp } from "es-toolkit";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Label } from "../classifier/method.ts";
import { t } from "../i18n.ts";
import type { ReviewItem } from "../protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { useAction } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";
import { chanceText } from "../ui/verdict-text.ts";
import { Failure, MessageName } from "./parts.tsx";

export function ReviewPage(): VNode {
  const request = useRequest(() => ask("getReview"));
  const [answered, setAnswered] = useState<number[]>([]);
  const [position, setPosition] = useState(0);
  const action = useAction();
  const items = request.value?.filter(({ messageId }) => !answered.includes(messageId)) ?? [];
  const place = clamp(position, 0, Math.max(0, items.length - 1));
  const current = items[place];

  const give = ({ messageId }: ReviewItem, label: Label): Promise<void> => {
    setAnswered((ids) => [...ids, messageId]);
    return action.run(() => ask("answer", [messageId], label));
  };
  const onKey = useRef<(event: KeyboardEvent) => void>(() => {});
  onKey.current = (event) => {
    if (!current || event.ctrlKey || event.altKey || event.metaKey) return;
    const keys: Record<string, () => unknown> = {
      // A key held down must not answer for mail that the user has not seen.
      s: () => event.repeat || give(current, "spam"),
      n: () => event.repeat || give(current, "ham"),
      arrowdown: () => setPosition(place + 1),
      arrowup: () => setPosition(place - 1),
    };
    const act = keys[event.key.toLowerCase()];
    if (act) event.preventDefault();
    act?.();
  };
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey.current(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  if (!request.value) return <Failure of={request} />;
  return (
    <section>
      <p class="quiet">{t(current ? "reviewHelp" : "reviewEmpty")}</p>
      <Outcome of={action} />
      <ul class="review">
        {items.map((item, index) => (
          <Row
            key={item.messageId}
            item={item}
            isCurrent={item === current}
            onFocus={() => setPosition(index)}
            onAnswer={(label) => give(item, label)}
          />
        ))}
      </ul>
    </section>
  );
}

interface RowProps {
  item: ReviewItem;
  isCurrent: boolean;
  onFocus(): void;
  onAnswer(label: Label): unknown;
}

function Row({
  item: { messageId, subject, author, judgement },
  isCurrent,
  onFocus,
  onAnswer,
}: RowProps): VNode {
  const row = useRef<HTMLLIElement>(null);
  const text = useRequest(async () => (isCurrent ? ask("previewMessage", messageId) : ""), [isCurrent]);
  useEffect(() => {
    if (isCurrent && !row.current?.contains(document.activeElement)) row.current?.focus();
  }, [isCurrent]);
  return (
    <li ref={row} tabIndex={-1} aria-current={isCurrent} onFocusIn={onFocus}>
      <div class="row">
        <span class="grow">
          <MessageName subject={subject} author={author} />
        </span>
        <span class={judgement.verdict}>
          {t(judgement.verdict === "unsure" ? "reviewUnsure" : "reviewJunked")}{" "}
          {judgement.warned ? `(${t("warned")})` : chanceText(judgement.score)}
        </span>
        <Button name="spam" about={subject} onClick={() => onAnswer("spam")}>
          {t("spam")}
        </Button>
        <Button name="ham" about={subject} onClick={() => onAnswer("ham")}>
          {t("notSpam")}
        </Button>
      </div>
      {isCurrent && (
        <p class="excerpt">
          <bdi>{text.value ?? text.error}</bdi>
        </p>
      )}
    </li>
  );
}
