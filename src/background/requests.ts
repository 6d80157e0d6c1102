import { findThresholdFault } from "../classifier/verdict.ts";
import { t } from "../i18n.ts";
import type { Request, Requests } from "../protocol.ts";
import { changeSettings, getSettings } from "../storage/settings.ts";
import { correct } from "./corrections.ts";
import { roleOf } from "./folders.ts";
import { stayAwake } from "./jobs.ts";
import { getJudge } from "./judge.ts";
import { readMail, refresh } from "./messages.ts";
import { dismissProblems } from "./problems.ts";
import { getStatus } from "./status.ts";
import { getDatabase } from "./store.ts";

const handlers: Requests = {
  getStatus,
  dismissProblems,

  async getThresholds() {
    return (await getSettings(await getDatabase())).thresholds;
  },

  async setThresholds(thresholds) {
    const fault = findThresholdFault(thresholds);
    if (fault) throw new Error(t(fault));
    await changeSettings(await getDatabase(), { thresholds });
  },

  async describeMessage(messageId) {
    const message = await refresh(messageId);
    const mail = message && (await readMail(message));
    if (!mail) throw new Error(t("errorMessageGone"));
    const example = await (await getDatabase()).get("examples", mail.record.fingerprint);
    return {
      judgement: mail.record.judgement ?? (await getJudge())(mail.excerpt),
      answer: example?.teacher === "user" ? example.label : undefined,
    };
  },

  async answer(messageIds, label) {
    const messages = (await Promise.all(messageIds.map(refresh))).filter((message) => message !== undefined);
    if (messages.length === 0) throw new Error(t("errorMessageGone"));
    const byPlace = Map.groupBy(
      messages,
      ({ folder }) => label === "spam" || (folder && roleOf(folder) === "junk"),
    );
    for (const [relocate, group] of byPlace) await correct(group, { label, relocate }, "now");
  },
};

export function handleRequest({ name, parameters }: Request): Promise<unknown> {
  const handler = handlers[name] as (...parameters: unknown[]) => Promise<unknown>;
  return stayAwake(() => handler(...parameters));
}
