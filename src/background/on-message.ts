// What Thresher says about a message, and does with the buttons, menu items and shortcuts on it.

import browser from "webextension-polyfill";
import { groupClues } from "../classifier/clue-groups.ts";
import type { Label } from "../classifier/method.ts";
import type { SenderRule } from "../classifier/sender-rules.ts";
import { percentOf } from "../classifier/verdict.ts";
import { t } from "../i18n.ts";
import { addressIn } from "../mail/addresses.ts";
import { senderOf } from "../mail/excerpt.ts";
import type { BannerRequest, MessageReport } from "../protocol.ts";
import { correct } from "./corrections.ts";
import { getDatabase } from "./database.ts";
import { roleOf } from "./folders.ts";
import { getJudge } from "./judge.ts";
import { allOf, type MessageList } from "./listing.ts";
import { type Message, refresh } from "./messages.ts";
import { getTrainer } from "./model.ts";
import { type Mail, readMail } from "./reading.ts";
import { addSenders } from "./senders.ts";
import { hasTag } from "./tags.ts";

const BADGE_COLORS = { ham: "#15803d", unsure: "#b45309", spam: "#b91c1c" };
const PREVIEW_LENGTH = 600;

export async function messagesWithIds(ids: number[]): Promise<Message[]> {
  const messages = (await Promise.all(ids.map(refresh))).filter((message) => message !== undefined);
  if (messages.length === 0) throw new Error(t("errorMessageGone"));
  return messages;
}

async function mailWithId(id: number): Promise<Mail> {
  const mail = await readMail((await messagesWithIds([id]))[0] as Message);
  if (!mail) throw new Error(t("errorMessageGone"));
  return mail;
}

export async function describeMessage(id: number): Promise<MessageReport> {
  const { excerpt, record } = await mailWithId(id);
  const example = await (await getDatabase()).get("examples", record.fingerprint);
  return {
    sender: senderOf(excerpt),
    judgement: await (await getJudge())(excerpt),
    clues: groupClues((await getTrainer()).model.explain(excerpt)),
    onArrival: record.judgement,
    answer: example?.teacher === "user" ? example.label : undefined,
  };
}

export async function previewMessage(id: number): Promise<string> {
  return (await mailWithId(id)).excerpt.text.slice(0, PREVIEW_LENGTH);
}

export async function answer(messages: Message[], label: Label): Promise<void> {
  const needsMoving = ({ folder }: Message): boolean =>
    label === "spam" || (folder && roleOf(folder) === "junk");
  for (const [relocate, group] of Map.groupBy(messages, needsMoving))
    await correct(group, { label, relocate }, "now");
  for (const { id } of await browser.tabs.query({ active: true })) await showBadge(id as number);
}

/** Allows or blocks the senders, and treats these messages accordingly. */
export async function ruleOnSenders(messages: Message[], kind: SenderRule["kind"]): Promise<void> {
  const [own] = await addSenders(
    messages.map(({ author }) => addressIn(author)),
    kind,
  );
  if (own && messages.length === 1) throw new Error(t("ownAddresses", own));
  await answer(messages, kind === "allow" ? "ham" : "spam");
}

export async function displayedIn(tabId: number): Promise<Message[]> {
  return allOf((await browser.messageDisplay.getDisplayedMessages(tabId)) as unknown as MessageList);
}

export async function showBadge(tabId: number): Promise<void> {
  // Not every tab can show a message.
  const [message, another] = await displayedIn(tabId).catch(() => []);
  if (!message || another) return;
  await browser.messageDisplayAction.setBadgeText({ tabId, text: "" });
  // Thunderbird itself shows the user why a message cannot be read.
  const mail = await readMail(message).catch(() => undefined);
  const judgement = mail && (await (await getJudge())(mail.excerpt));
  if (!judgement || (await displayedIn(tabId))[0]?.id !== message.id) return;
  await browser.messageDisplayAction.setBadgeBackgroundColor({
    tabId,
    color: BADGE_COLORS[judgement.verdict],
  });
  await browser.messageDisplayAction.setBadgeText({
    tabId,
    text: `${Math.min(99, Math.round(percentOf(judgement.score)))}%`,
  });
}

/** Says whether the banner should be shown. */
export async function handleBanner({ banner }: BannerRequest, tabId: number): Promise<boolean> {
  const [message] = await displayedIn(tabId);
  if (!message) return false;
  if (banner.answer) await answer([message], banner.answer);
  return !banner.answer && hasTag(message, "unsure");
}
