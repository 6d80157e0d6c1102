import { range, sumBy } from "es-toolkit";
import type { VNode } from "preact";
import { t } from "../i18n.ts";
import { describeStatus } from "../status-text.ts";
import type { ExampleCounts } from "../storage/examples.ts";
import { type DayCounts, type Problem, TEACHERS } from "../storage/schema.ts";
import { DAY_MS, dayOf } from "../time.ts";
import { ask } from "../ui/ask.ts";
import { BarChart, Legend } from "../ui/bar-chart.tsx";
import { Button } from "../ui/controls.tsx";
import { useRequest } from "../ui/use-request.ts";
import { MassQuestion } from "./mass-question.tsx";
import { Failure, ProgressBar } from "./parts.tsx";
import { NumberCells, Table } from "./table.tsx";

const SHOWN_DAYS = 30;
const CHARTED = ["spam", "unsure", "missed", "lost"] as const;
const TALLIES = ["ham", ...CHARTED] as const;

export function OverviewPage(): VNode {
  const request = useRequest(() => ask("getStatus"), [], 500);
  const days = useRequest(() => ask("getDays", SHOWN_DAYS), [], 5000).value;
  const waiting = useRequest(() => ask("getReview")).value?.filter(
    ({ judgement }) => judgement.verdict === "unsure",
  ).length;
  const status = request.value;
  if (!status || !days) return <Failure of={request} />;
  return (
    <>
      <section>
        <p id="status" role="status">
          {describeStatus(status)}
        </p>
        {status.learning && <ProgressBar progress={status.learning} />}
        {status.tagsOnly && <p class="error">{t("tagsOnly")}</p>}
        {!!waiting && (
          <p>
            <a href="#review">{t("toReview", waiting)}</a>
          </p>
        )}
      </section>
      {status.questions.map((question) => (
        <MassQuestion key={question.entry} {...question} />
      ))}
      {status.problems.length > 0 && <Problems problems={status.problems} />}
      <section>
        <details open={days.length === 0}>
          <summary>{t("builtInTitle")}</summary>
          <p class="quiet">{t("builtInWhy")}</p>
          <ol>
            {([1, 2, 3] as const).map((step) => (
              <li key={step}>{t(`builtInStep${step}`)}</li>
            ))}
          </ol>
        </details>
      </section>
      <section>
        <h2>{t("lastDays", SHOWN_DAYS)}</h2>
        {days.length > 0 ? <DailyChart days={days} /> : <p class="quiet">{t("noMailYet")}</p>}
        <AccountTotals days={days} />
      </section>
      <Learned examples={status.examples} />
    </>
  );
}

function Problems({ problems }: { problems: Problem[] }): VNode {
  return (
    <section id="problems">
      <h2 class="error">{t("needsAttention")}</h2>
      {problems.map(({ kind, place, detail, at }) => (
        <p key={kind + place}>
          {t(`problem_${kind}`, place)}
          <br />
          <span class="quiet">
            {new Date(at).toLocaleString()} · {detail}
          </span>
        </p>
      ))}
      <Button name="dismiss" onClick={() => ask("dismissProblems")}>
        {t("dismiss")}
      </Button>
    </section>
  );
}

function DailyChart({ days }: { days: DayCounts[] }): VNode {
  const today = dayOf(Date.now());
  const bars = range(today - SHOWN_DAYS + 1, today + 1).map((day) => {
    const date = new Date(day * DAY_MS).toLocaleDateString(undefined, {
      day: "numeric",
      month: "short",
      timeZone: "UTC",
    });
    const parts = CHARTED.map((kind) => ({
      kind,
      size: sumBy(days, (counts) => (counts.day === day ? counts[kind] : 0)),
    }));
    const title = [date, ...parts.map(({ kind, size }) => `${t(`tally_${kind}`)}: ${size}`)].join("\n");
    return { title, tick: (today - day) % 5 === 2 ? date : "", parts };
  });
  return (
    <>
      <BarChart title={t("lastDays", SHOWN_DAYS)} bars={bars} showsScale />
      <Legend entries={CHARTED.map((kind) => [kind, t(`tally_${kind}`)])} />
    </>
  );
}

function AccountTotals({ days }: { days: DayCounts[] }): VNode {
  const accounts = useRequest(() => ask("getAccounts")).value ?? [];
  return (
    <Table
      id="totals"
      titles={[t("account"), t("accountState"), ...TALLIES.map((kind) => t(`tally_${kind}`))]}
      numbersFrom={2}
    >
      {accounts.map(({ id, name, settings: { enabled, trial } }) => (
        <tr key={id}>
          <th scope="row">{name}</th>
          <td>{enabled ? t(trial ? "state_trial" : "state_on") : t("state_off")}</td>
          <NumberCells
            values={TALLIES.map((kind) =>
              sumBy(days, (counts) => (counts.accountId === id ? counts[kind] : 0)),
            )}
          />
        </tr>
      ))}
    </Table>
  );
}

function Learned({ examples }: { examples: ExampleCounts }): VNode {
  return (
    <section>
      <h2>{t("learnedTitle")}</h2>
      <Table id="learned" titles={["", t("learnedGood"), t("spam")]} numbersFrom={1}>
        {TEACHERS.toReversed().map((teacher) => (
          <tr key={teacher}>
            <th scope="row">{t(`teacher_${teacher}`)}</th>
            <NumberCells values={[examples[teacher].ham, examples[teacher].spam]} />
          </tr>
        ))}
      </Table>
    </section>
  );
}
