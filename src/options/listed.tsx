// The pieces of a row about a message in a folder.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import { t } from "../i18n.ts";
import type { Listed } from "../protocol.ts";
import { ask } from "../ui/ask.ts";
import { Button } from "../ui/controls.tsx";
import { reasonText } from "../ui/reason-text.ts";
import type { Action } from "../ui/use-action.ts";
import { useRequest } from "../ui/use-request.ts";

/** Opens the message in a tab. */
export function SubjectLink({ item, action }: { item: Listed; action: Action }): VNode {
  const open = async (): Promise<void> => {
    await browser.messageDisplay.open({ messageId: await ask("locate", item), location: "tab" });
  };
  return (
    <Button name="open" isLink about={t("openMessage")} onClick={() => action.run(open)}>
      <bdi>{item.subject || t("noSubject")}</bdi>
    </Button>
  );
}

/** The strongest reason for its verdict. That takes a read, so it is asked for only when it comes into view. */
export function FirstReason({ item }: { item: Listed }): VNode {
  const line = useRef<HTMLSpanElement>(null);
  const [wasSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    if (line.current) observer.observe(line.current);
    return () => observer.disconnect();
  }, []);
  const reason = useRequest(async () => (wasSeen ? ask("glimpse", item) : undefined), [wasSeen]).value
    ?.reasons[0];
  const text = reason && reasonText(reason);
  return (
    <span ref={line} class="reason one-line" title={text}>
      {text}
    </span>
  );
}
