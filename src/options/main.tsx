import { type FunctionComponent, render, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, t } from "../i18n.ts";
import { AccountsPage } from "./accounts.tsx";
import { ActivityPage } from "./activity.tsx";
import { BackupPage } from "./backup.tsx";
import { HelpPage } from "./help.tsx";
import { MethodsPage } from "./methods.tsx";
import { OverviewPage } from "./overview.tsx";
import { ADVANCED_PAGES, EVERYDAY_PAGES, PAGE_NAMES, type PageName } from "./page-names.ts";
import { ReviewPage } from "./review.tsx";
import { SendersPage } from "./senders.tsx";
import { SortPage } from "./sort.tsx";
import { ThresholdsPage } from "./thresholds.tsx";
import { TrainingPage } from "./training.tsx";
import "./options.css";

const PAGES: Record<PageName, FunctionComponent<{ subject: string }>> = {
  overview: OverviewPage,
  review: ReviewPage,
  activity: ActivityPage,
  senders: SendersPage,
  sort: SortPage,
  thresholds: ThresholdsPage,
  accounts: AccountsPage,
  backup: BackupPage,
  help: HelpPage,
  training: TrainingPage,
  methods: MethodsPage,
};

/** The address is `#page`, or `#page/subject`. */
function Options(): VNode {
  const [hash, setHash] = useState(location.hash);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    addEventListener("hashchange", () => {
      setHash(location.hash);
      // So that a screen reader announces the page, and Tab goes on from its top.
      heading.current?.focus();
    });
  }, []);
  const [wanted, subject = ""] = hash.slice(1).split("/");
  const current = PAGE_NAMES.find((name) => name === wanted) ?? "overview";
  const Page = PAGES[current];
  const link = (name: PageName): VNode => (
    <a key={name} href={`#${name}`} aria-current={name === current ? "page" : undefined}>
      {t(`page_${name}`)}
    </a>
  );
  return (
    <>
      <nav>
        <p class="row brand">
          <img src="icons/icon.svg" alt="" width="28" /> {t("name")}
        </p>
        {EVERYDAY_PAGES.map(link)}
        <details open={ADVANCED_PAGES.some((name) => name === current)}>
          <summary>{t("advanced")}</summary>
          {ADVANCED_PAGES.map(link)}
        </details>
      </nav>
      <main>
        <header class="row">
          <h1 ref={heading} class="grow" tabIndex={-1}>
            {t(`page_${current}`)}
          </h1>
          {current !== "help" && <a href={`#help/${current}`}>{t("helpLink")}</a>}
        </header>
        <Page key={hash} subject={decodeURIComponent(subject)} />
      </main>
    </>
  );
}

document.documentElement.lang = language();
render(<Options />, document.body);
