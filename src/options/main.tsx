import { type JSX, render } from "preact";
import { t } from "../i18n.ts";
import { Overview } from "./overview.tsx";
import { ThresholdsPage } from "./thresholds.tsx";
import "./options.css";

function Options(): JSX.Element {
  return (
    <main>
      <h1>{t("name")}</h1>
      <Overview />
      <ThresholdsPage />
    </main>
  );
}

render(<Options />, document.body);
