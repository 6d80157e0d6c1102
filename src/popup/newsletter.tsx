import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import browser from "webextension-polyfill";
import type { Newsletter } from "../background/thunderbird/port.ts";
import type { WayOut } from "../classifier/senders/newsletter.ts";
import { t } from "../i18n.ts";
import { ask } from "../ui/ask.ts";
import { Button, Outcome } from "../ui/controls.tsx";
import { isolated } from "../ui/inserts.ts";
import { useAction } from "../ui/use-action.ts";

export function NewsletterOffer({ newsletter }: { newsletter: Newsletter }): VNode {
  const { sender } = newsletter;
  const action = useAction();
  const { text, failed } = action.outcome;
  const block = (): Promise<string> => ask("addSenders", [sender], "block").then(() => t("senderBlocked"));
  useLayoutEffect(actAsDialog, []);
  return (
    <main class="offer">
      <h1>{t("newsletterTitle")}</h1>
      <p>{t("newsletterWhy", isolated(sender))}</p>
      <div class="choice">
        <Button
          name="block"
          disabled={action.isBusy || (text !== "" && !failed)}
          onClick={() => action.run(block)}
        >
          {t("block")}
        </Button>
        {text ? <Outcome of={action} /> : <p class="quiet">{t("blockHelp")}</p>}
      </div>
      <Unsubscribe newsletter={newsletter} />
      <footer>
        <Button name="close" onClick={() => window.close()}>
          {t("closeWindow")}
        </Button>
      </footer>
    </main>
  );
}

export function Unsubscribe({ newsletter }: { newsletter: Newsletter }): VNode | null {
  const { wayOut } = newsletter;
  const action = useAction();
  if (!wayOut) return null;
  const where = isolated(wayOut.kind === "page" ? wayOut.site : wayOut.to);
  return (
    <div class="choice">
      <Button name="unsubscribe" onClick={() => action.run(() => open(wayOut, newsletter))}>
        {t("unsubscribe")}
      </Button>
      {action.outcome.failed ? (
        <Outcome of={action} />
      ) : (
        <p class="quiet">{t(`unsubscribe_${wayOut.kind}`, where)}</p>
      )}
    </div>
  );
}

/** Thresher itself contacts nobody: the user's browser does, or a draft that they send. */
async function open(wayOut: WayOut, { accountId, recipients }: Newsletter): Promise<void> {
  if (wayOut.kind === "page") return browser.windows.openDefaultBrowser(wayOut.url);
  const identities = await browser.identities.list(accountId || undefined);
  const identity =
    identities.find(({ email = "" }) => recipients.includes(email.toLowerCase())) ?? identities[0];
  const { to, subject, body } = wayOut;
  await browser.compose.beginNew({
    identityId: identity?.id,
    to,
    subject,
    plainTextBody: body,
    isPlainText: true,
  });
}

/** The window fits its text, whose length depends on the language, and Escape closes it. */
function actAsDialog(): void {
  const fit = async (): Promise<void> => {
    const { id, height = 0 } = await browser.windows.getCurrent();
    const lacking = document.body.offsetHeight - innerHeight;
    if (lacking !== 0) await browser.windows.update(id as number, { height: height + lacking });
  };
  new ResizeObserver(() => void fit()).observe(document.body);
  addEventListener("keydown", ({ key }) => key === "Escape" && window.close());
}
