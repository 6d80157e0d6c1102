import browser from "webextension-polyfill";
import type { Label } from "../classifier/method.ts";
import { type RuleBook, ruleFor, type SenderRule } from "../classifier/sender-rules.ts";
import type { Activity } from "../storage/schema.ts";
import { isAcquaintance } from "./acquaintances.ts";
import { getDatabase } from "./database.ts";
import { settings } from "./settings.ts";

let rules: Promise<Map<string, SenderRule>> | undefined;

export function getRules(): Promise<Map<string, SenderRule>> {
  rules ??= getDatabase().then(
    async (db) => new Map((await db.getAll("senders")).map((rule) => [rule.pattern, rule])),
  );
  return rules;
}

export async function getRuleBook(): Promise<RuleBook> {
  const identities = await browser.identities.list();
  const ownAddresses = new Set(identities.flatMap(({ email }) => (email ? [email.toLowerCase()] : [])));
  return { rules: await getRules(), ownAddresses, passPhrase: settings().passPhrase };
}

export async function putRules(changed: readonly SenderRule[]): Promise<void> {
  const { store, done } = (await getDatabase()).transaction("senders", "readwrite");
  await Promise.all([...changed.map((rule) => store.put(rule)), done]);
  rules = undefined;
}

export async function removeSender(pattern: string): Promise<void> {
  await (await getDatabase()).delete("senders", pattern);
  rules = undefined;
}

export async function addSenders(patterns: string[], kind: SenderRule["kind"]): Promise<string[]> {
  const { ownAddresses } = await getRuleBook();
  const others = patterns.filter((pattern) => pattern !== "" && !ownAddresses.has(pattern));
  await putRules(others.map((pattern) => ({ pattern, kind, enabled: true, changedAt: Date.now() })));
  return patterns.filter((pattern) => ownAddresses.has(pattern));
}

export async function switchSender(pattern: string, enabled: boolean): Promise<void> {
  const rule = (await getRules()).get(pattern) ?? { pattern, kind: "allow" };
  await putRules([{ ...rule, enabled, changedAt: Date.now() }]);
}

/** Switches off the entry, or the trust in an acquaintance, that a correction contradicts. */
export async function switchOffContradicted(sender: string, label: Label): Promise<Activity["switchedOff"]> {
  const book = await getRuleBook();
  if (sender === "" || book.ownAddresses.has(sender)) return undefined;
  const rule = ruleFor(sender, book.rules);
  if (rule?.kind === (label === "spam" ? "allow" : "block")) {
    await switchSender(rule.pattern, false);
    return rule;
  }
  if (label === "ham" || book.rules.has(sender) || !(await isAcquaintance(sender))) return undefined;
  await switchSender(sender, false);
  return { pattern: sender };
}
