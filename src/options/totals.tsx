// What became of new mail, by day and by account.

import { range, sumBy } from "es-toolkit";
import type { VNode } from "preact";
import { dateText, numberText, t } from "../i18n.ts";
import type { AccountSummary } from "../protocol.ts";
import type { DayCounts } from "../storage/schema.ts";
import { DAY_MS, dayOf } from "../time.ts";
import { ask } from "../ui/ask.ts";
import { BarChart, Legend } from "../ui/bar-chart.tsx";
import { useRequest } from "../ui/use-request.ts";

const SHOWN_DAYS = 30;
const CHARTED = ["spam", "unsure", "missed", "lost"] as const;
const TALLIES = ["ham", ...CHARTED] as const;

/** Caught spam is good news, so it does not take the colour of the verdict. */
const colorOf = (kind: (typeof CHARTED)[number]): string => (kind === "spam" ? "caught" : kind);

export function Totals({ accounts }: { accounts: AccountSummary[] }): VNode | null {
  const days = useRequest(() => ask("getDays", SHOWN_DAYS), [], 5000).value;
  if (!days) return null;
  const receiving = accounts.filter(
    ({ id, folders }) =>
      folders.some(({ role }) => role === "inbox") || days.some(({ accountId }) => accountId === id),
  );
  return (
    <section id="totals">
      <h2>{t("lastDays", SHOWN_DAYS)}</h2>
      {days.length > 0 ? <DailyChart days={days} /> : <p class="quiet">{t("noMailYet")}</p>}
      {receiving.map((account) => (
        <AccountTotals
          key={account.id}
          account={account}
          days={days.filter(({ accountId }) => accountId === account.id)}
        />
      ))}
    </section>
  );
}

function DailyChart({ days }: { days: DayCounts[] }): VNode {
  const today = dayOf(Date.now());
  const bars = range(today - SHOWN_DAYS + 1, today + 1).map((day) => {
    const date = dateText(day * DAY_MS, { day: "numeric", month: "short", timeZone: "UTC" });
    const parts = CHARTED.map((kind) => ({
      name: t(`tally_${kind}`),
      kind: colorOf(kind),
      size: sumBy(days, (counts) => (counts.day === day ? counts[kind] : 0)),
    }));
    const title = [date, ...parts.map(({ name, size }) => `${name}: ${numberText(size)}`)].join("\n");
    return { title, tick: (today - day) % 5 === 2 ? date : "", parts };
  });
  return (
    <>
      <BarChart title={t("lastDays", SHOWN_DAYS)} bars={bars} showsScale />
      <Legend entries={CHARTED.map((kind) => [colorOf(kind), t(`tally_${kind}`)])} />
    </>
  );
}

function AccountTotals({ account, days }: { account: AccountSummary; days: DayCounts[] }): VNode {
  const { enabled, trial } = account.settings;
  return (
    <div class="account">
      <p class="row">
        <strong class="grow">{account.name}</strong>
        {enabled ? t(trial ? "state_trial" : "state_on") : t("state_off")}
      </p>
      {days.length > 0 && (
        <dl>
          {TALLIES.map((kind) => (
            <div key={kind}>
              <dt class="quiet">{t(`tally_${kind}`)}</dt>
              <dd>{numberText(sumBy(days, (counts) => counts[kind]))}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
