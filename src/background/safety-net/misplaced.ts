// Which mail looks like spam in an Inbox, or good in Spam.

import type { Excerpt } from "../../mail/excerpt.ts";
import type { Example, Finding, MessageRecord } from "../../storage/schema.ts";
import type { Context } from "../core/context.ts";
import { getJudge } from "../core/judge.ts";
import type { Mail } from "../core/reading.ts";
import type { Message } from "../thunderbird/port.ts";
import { isInJunk } from "../workflow/places.ts";

type Look = Pick<Finding, "looksLike" | "isSure">;
type Examine = (message: Message, excerpt: Excerpt, example: Example | undefined) => Look | undefined;

async function getExaminer(context: Context): Promise<Examine> {
  const [judge, trainer] = await Promise.all([getJudge(context), context.learner.trainer()]);
  const doubted = new Set(trainer.doubted);
  return (message, excerpt, example) => {
    if (example?.teacher === "user") return undefined;
    const looksLike = isInJunk(message) ? "ham" : "spam";
    const { verdict, ruling, warnings, isForged } = judge(excerpt);
    // Calling it good would vouch for a scam.
    if (looksLike === "ham" && (isForged || warnings.length > 0)) return undefined;
    const isContrary = example !== undefined && example.label !== looksLike;
    const isDoubted = isContrary && doubted.has(example.fingerprint);
    // Against a label that was believed, the verdict may rest on no more than one answer for a similar message.
    if (verdict === looksLike) return { looksLike, isSure: ruling !== undefined || !isContrary || isDoubted };
    return isDoubted && verdict === "unsure" ? { looksLike, isSure: false } : undefined;
  };
}

export async function findingsAmong(context: Context, mails: readonly Mail[]): Promise<Finding[]> {
  const [examine, examples] = await Promise.all([getExaminer(context), context.store.examplesOf(mails)]);
  return mails.flatMap(({ message, excerpt, fingerprint }, index) => {
    const look = examine(message, excerpt, examples[index]);
    const { headerKey, headerMessageId, date, folder } = message;
    const where = { fingerprint, headerKey, headerMessageId, date, folderId: folder.id };
    return look ? [{ ...where, ...look, foundAt: context.clock.now() }] : [];
  });
}

/** Leaves out the messages that their records or stored examples show to be in the right place. */
export async function worthReading(context: Context, messages: readonly Message[]): Promise<Message[]> {
  const { store, learner } = context;
  const [examine, { doubted }, likely] = await Promise.all([
    getExaminer(context),
    learner.trainer(),
    store.records.likely(messages),
  ]);
  // Outside Spam, what was judged on arrival is Review's affair, and what was learned as good is good.
  const isSettled = ({ state, judgement, wasTaught, fingerprint }: MessageRecord): boolean =>
    state === "rescued" || judgement !== undefined || (wasTaught === true && !doubted.includes(fingerprint));
  const open = messages
    .map((message, index) => ({ message, record: likely[index]?.[0] }))
    .filter(({ message, record }) => !record || isInJunk(message) || !isSettled(record));
  const examples = await store.examplesOf(open.map(({ record }) => record ?? { fingerprint: "" }));
  return open.flatMap(({ message }, index) => {
    const example = examples[index];
    return !example || examine(message, example.excerpt, example) ? [message] : [];
  });
}
