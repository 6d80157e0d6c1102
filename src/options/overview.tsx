import type { JSX } from "preact";
import { t } from "../i18n.ts";
import { ask } from "../protocol.ts";
import { describeStatus } from "../status-text.ts";
import type { ExampleCounts } from "../storage/examples.ts";
import { type Problem, TEACHERS } from "../storage/schema.ts";
import { useRequest } from "../ui/use-request.ts";

export function Overview(): JSX.Element {
  const { value: status, error, reload } = useRequest(() => ask("getStatus"), [], 500);
  if (!status) return <p role="alert">{error}</p>;
  const { learning, problems, examples } = status;
  return (
    <>
      <section>
        <p id="status" role="status">
          {describeStatus(status)}
        </p>
        {learning && <progress max={learning.total || 1} value={learning.done} aria-labelledby="status" />}
      </section>
      {problems.length > 0 && (
        <Problems problems={problems} onDismiss={() => ask("dismissProblems").then(reload)} />
      )}
      <Learned examples={examples} />
    </>
  );
}

function Problems({ problems, onDismiss }: { problems: Problem[]; onDismiss(): void }): JSX.Element {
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
      <button type="button" onClick={onDismiss}>
        {t("dismiss")}
      </button>
    </section>
  );
}

function Learned({ examples }: { examples: ExampleCounts }): JSX.Element {
  return (
    <section>
      <h2>{t("learnedTitle")}</h2>
      <table id="learned">
        <thead>
          <tr>
            <td />
            <th class="number">{t("learnedGood")}</th>
            <th class="number">{t("spam")}</th>
          </tr>
        </thead>
        <tbody>
          {TEACHERS.toReversed().map((teacher) => (
            <tr key={teacher}>
              <th scope="row">{t(`teacher_${teacher}`)}</th>
              <td class="number">{examples[teacher].ham.toLocaleString()}</td>
              <td class="number">{examples[teacher].spam.toLocaleString()}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
