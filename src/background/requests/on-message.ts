// What Thresher says about a message, and does with the buttons, menu items and shortcuts on it.

import { chunk, partition } from "es-toolkit";
import type { Label } from "../../classifier/method.ts";
import type { SenderRule } from "../../classifier/sender-rules.ts";
import { senderOf } from "../../mail/excerpt.ts";
import type { MessageReport } from "../../message-protocol.ts";
import type { Answers } from "../answers/answers.ts";
import { familiarNewsletter } from "../answers/newsletters.ts";
import type { Given } from "../answers/waiting.ts";
import type { Context } from "../core/context.ts";
import { BATCH_SIZE, MOVES_AT_ONCE } from "../core/jobs.ts";
import { getJudge, toStored } from "../core/judge.ts";
import { type Mail, readEvery } from "../core/reading.ts";
import { Refusal } from "../core/refusal.ts";
import type { Message } from "../thunderbird/port.ts";
import { saidByButton } from "../workflow/gestures.ts";
import { getExplainer } from "./reasons.ts";
import { changeSenders } from "./sender-lists.ts";

async function messagesWithIds({ mailbox }: Context, ids: number[]): Promise<Message[]> {
  const messages = (await Promise.all(ids.map((id) => mailbox.get(id)))).filter(
    (message) => message !== undefined,
  );
  if (messages.length === 0) throw new Refusal("errorMessageGone");
  return messages;
}

export async function mailWithId(context: Context, id: number): Promise<Mail> {
  const [mail] = await readEvery(context, await messagesWithIds(context, [id]));
  if (!mail) throw new Refusal("errorMessageGone");
  return mail;
}

export async function describeMessage(context: Context, id: number): Promise<MessageReport> {
  const { store } = context;
  const mail = await mailWithId(context, id);
  const [[example], [record], { judgement, reasons, clues, history }] = await Promise.all([
    store.examplesOf([mail]),
    store.records.get([mail.fingerprint]),
    getExplainer(context)(mail),
  ]);
  const answer = example?.teacher === "user" ? example.label : undefined;
  const isUnwanted = answer === "spam" || judgement.ruling?.reason === "block";
  return {
    sender: judgement.isForged ? "" : senderOf(mail.excerpt),
    judgement: toStored(judgement),
    warnings: judgement.warnings,
    reasons,
    clues,
    onArrival: record?.judgement,
    answer,
    newsletter: isUnwanted ? await familiarNewsletter(context, mail, history) : undefined,
  };
}

/** With `joinsUndo`, Thunderbird's Ctrl+Z takes it back. */
export async function answer(
  context: Context,
  answers: Answers,
  ids: number[],
  label: Label,
  joinsUndo = false,
): Promise<void> {
  await answers.giveAndWait(byButton(await messagesWithIds(context, ids), label, joinsUndo));
}

function byButton(messages: readonly Message[], label: Label, mayJoinUndo: boolean): Given[] {
  // More would take several moves, of which Ctrl+Z undoes only the last.
  const joinsUndo = mayJoinUndo && messages.length <= MOVES_AT_ONCE;
  return messages.map((message) => ({ message, said: { ...saidByButton(message, label), joinsUndo } }));
}

/** Allows or blocks the senders, and treats these messages accordingly. One Undo takes back both. */
export async function ruleOnSenders(
  context: Context,
  answers: Answers,
  ids: number[],
  kind: SenderRule["kind"],
): Promise<void> {
  const [messages, judge, { ownAddresses }] = await Promise.all([
    messagesWithIds(context, ids),
    getJudge(context),
    context.senders.policy(),
  ]);
  const senders = new Set<string>();
  for (const batch of chunk(messages, BATCH_SIZE)) {
    // A forged address is someone else's.
    for (const { excerpt } of await readEvery(context, batch))
      if (kind === "allow" || !judge(excerpt).isForged) senders.add(senderOf(excerpt));
  }
  const [own, others] = partition([...senders].filter(Boolean), (sender) => ownAddresses.has(sender));
  if (own[0] && messages.length === 1) throw new Refusal("ownAddresses", own[0]);
  const entry = await changeSenders(context, others, kind, messages[0]);
  const given = byButton(messages, kind === "allow" ? "ham" : "spam", true);
  await answers.giveAndWait(given.map((one) => ({ ...one, entry })));
}
