import type { VNode } from "preact";
import { t, timeText } from "../i18n.ts";
import { describeStatus } from "../status-text.ts";
import type { ExampleCounts } from "../storage/examples.ts";
import { type Problem, TEACHERS } from "../storage/schema.ts";
import { ask } from "../ui/ask.ts";
import { Button } from "../ui/controls.tsx";
import { useRequest } from "../ui/use-request.ts";
import { BuiltInAdvice } from "./built-in-advice.tsx";
import { MassQuestion } from "./mass-question.tsx";
import { Offers } from "./offers.tsx";
import { Failure, ProgressBar } from "./parts.tsx";
import { NumberCells, Table } from "./table.tsx";
import { Totals } from "./totals.tsx";
import { Welcome } from "./welcome.tsx";

export function OverviewPage(): VNode {
  const request = useRequest(() => ask("getStatus"), [], 500);
  const status = request.value;
  const accounts = useRequest(() => ask("getAccounts"), [!status?.learning]).value ?? [];
  if (!status) return <Failure of={request} />;
  const { learning, isSurveying, waiting, isWelcomed, builtIn } = status;
  const advice = <BuiltInAdvice status={status} accounts={accounts} />;
  return (
    <>
      <section>
        <p id="status" role="status">
          {describeStatus(status)}
        </p>
        {learning && <ProgressBar progress={learning} />}
        {isSurveying && <p class="quiet">{t("surveying")}</p>}
        {status.tagsOnly && <p class="error">{t("tagsOnly")}</p>}
        {waiting.unsure > 0 && (
          <p>
            <a href="#review">{t("unsureAbout", waiting.unsure)}</a>
          </p>
        )}
      </section>
      {status.questions.map((question) => (
        <MassQuestion key={question.entry} {...question} />
      ))}
      {status.problems.length > 0 && <Problems problems={status.problems} />}
      {!isWelcomed && <Welcome status={status} />}
      {builtIn && advice}
      <Offers count={waiting.offers} />
      {!builtIn && advice}
      <Totals accounts={accounts} />
      {isWelcomed && <Learned examples={status.examples} />}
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
            {timeText(at)} · {detail}
          </span>
        </p>
      ))}
      <Button name="dismiss" onClick={() => ask("dismissProblems")}>
        {t("dismiss")}
      </Button>
    </section>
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
