import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n.ts";
import { PAGE_NAMES } from "./page-names.ts";

/** `subject` is the page whose link led here. */
export function HelpPage({ subject }: { subject: string }): VNode {
  const wanted = useRef<HTMLElement>(null);
  useEffect(() => wanted.current?.focus(), []);
  return (
    <>
      <section>
        <h2>{t("helpBasicsTitle")}</h2>
        <p>{t("helpVerdicts")}</p>
        <p>{t("helpCorrecting")}</p>
        <p>{t("helpPrivacy")}</p>
      </section>
      {PAGE_NAMES.filter((name) => name !== "help").map((name) => (
        <section key={name} class="topic" tabIndex={-1} ref={name === subject ? wanted : undefined}>
          <h2>
            <a href={`#${name}`}>{t(`page_${name}`)}</a>
          </h2>
          <p>{t(`help_${name}`)}</p>
        </section>
      ))}
      <p class="quiet">{t("helpTranslations")}</p>
    </>
  );
}
