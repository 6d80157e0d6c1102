import { type FunctionComponent, render, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n.ts";
import { AccountsPage } from "./accounts.tsx";
import { ActivityPage } from "./activity.tsx";
import { BackupPage } from "./backup.tsx";
import { MethodsPage } from "./methods.tsx";
import { OverviewPage } from "./overview.tsx";
import { ReviewPage } from "./review.tsx";
import { SendersPage } from "./senders.tsx";
import { SortPage } from "./sort.tsx";
import { ThresholdsPage } from "./thresholds.tsx";
import { TrainingPage } from "./training.tsx";
import "./options.css";

const PAGES = {
  overview: OverviewPage,
  review: ReviewPage,
  activity: ActivityPage,
  thresholds: ThresholdsPage,
  senders: SendersPage,
  training: TrainingPage,
  sort: SortPage,
  accounts: AccountsPage,
  methods: MethodsPage,
  backup: BackupPage,
};
const NAMES = Object.keys(PAGES) as (keyof typeof PAGES)[];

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
  const current = NAMES.find((name) => name === wanted) ?? "overview";
  const Page: FunctionComponent<{ subject: string }> = PAGES[current];
  return (
    <>
      <nav>
        <p class="row brand">
          <img src="icons/icon.svg" alt="" width="28" /> {t("name")}
        </p>
        {NAMES.map((name) => (
          <a key={name} href={`#${name}`} aria-current={name === current ? "page" : undefined}>
            {t(`page_${name}`)}
          </a>
        ))}
      </nav>
      <main>
        <h1 ref={heading} tabIndex={-1}>
          {t(`page_${current}`)}
        </h1>
        <Page key={hash} subject={decodeURIComponent(subject)} />
      </main>
    </>
  );
}

render(<Options />, document.body);
