// A newsletter that the user once wanted looks like good mail, so one click on Spam does not stop it.

import { claimOf } from "../../classifier/senders/claim.ts";
import { isNewsletter, type WayOut, wayOutIn } from "../../classifier/senders/newsletter.ts";
import type { LabelCounts } from "../../classifier/verdict.ts";
import { addressIn } from "../../mail/addresses.ts";
import type { Answer } from "../../storage/schema.ts";
import { DAY_MS, MINUTE_MS } from "../../time.ts";
import type { Context } from "../core/context.ts";
import { getJudge } from "../core/judge.ts";
import type { Mail } from "../core/reading.ts";
import { historyOf } from "../core/sender-history.ts";
import type { Newsletter } from "../thunderbird/port.ts";

/** To unsubscribe from a stranger's spam only tells them that it was read. */
const FAMILIAR_FROM = 2;
const REMEMBERED_MS = 180 * DAY_MS;
/** Later than this, the user no longer knows what the offer is about. */
const OFFER_WITHIN_MS = MINUTE_MS / 2;

/** What to offer after these answers: only for a sender's first Spam, and only for one sender at a time. */
export async function offerFor(
  context: Context,
  answered: readonly [Mail, Answer][],
): Promise<Newsletter | undefined> {
  if (!answered[0]) return undefined;
  const [[mail, { label, way, held, at }]] = answered as [[Mail, Answer]];
  const isJustSaid = way !== "elsewhere" && !held && context.clock.now() - at < OFFER_WITHIN_MS;
  if (label !== "spam" || !isJustSaid || !isNewsletter(mail.excerpt)) return undefined;
  if (answered.some(([{ excerpt }]) => excerpt.from.address !== mail.excerpt.from.address)) return undefined;
  const history = await historyOf(context, mail);
  if (history?.spam !== 0 || (await getJudge(context))(mail.excerpt).ruling?.reason === "block")
    return undefined;
  return familiarNewsletter(context, mail, history);
}

/** Undefined unless the message is bulk mail that is really from a sender whose mail has been good. */
export async function familiarNewsletter(
  context: Context,
  mail: Mail,
  history: LabelCounts | undefined,
): Promise<Newsletter | undefined> {
  const { excerpt, message } = mail;
  if (!history || !isNewsletter(excerpt)) return undefined;
  const { isForged, warnings } = (await getJudge(context))(excerpt);
  if (isForged || warnings.length > 0) return undefined;
  if (history.ham < FAMILIAR_FROM && (await countLetThrough(context, mail)) < FAMILIAR_FROM) return undefined;
  return {
    sender: excerpt.from.address,
    accountId: message.folder.accountId,
    recipients: excerpt.to.map(({ address }) => address),
    wayOut: await wayOutOf(context, mail),
  };
}

/** Mail that is never opened is never learned, and that is how most unwanted newsletters end. */
async function countLetThrough({ store, clock }: Context, { excerpt, fingerprint }: Mail): Promise<number> {
  const { address } = excerpt.from;
  const entries = await store.activity.judgedAs("ham", clock.now() - REMEMBERED_MS);
  return entries.filter(
    ({ author, messages }) =>
      author.toLowerCase().includes(address) &&
      addressIn(author) === address &&
      messages[0]?.fingerprint !== fingerprint,
  ).length;
}

async function wayOutOf({ mailbox }: Context, { excerpt, message }: Mail): Promise<WayOut | undefined> {
  if (claimOf(excerpt).standing !== "vouched") return undefined;
  // The excerpt cuts long headers, and these links are long.
  return wayOutIn(await mailbox.header(message, "list-unsubscribe"));
}
