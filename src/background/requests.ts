import { methodNamed } from "../classifier/methods.ts";
import { findThresholdFault } from "../classifier/verdict.ts";
import { t } from "../i18n.ts";
import type { BannerRequest, Request, Requests } from "../protocol.ts";
import { dayOf } from "../storage/activity.ts";
import { getState } from "../storage/database.ts";
import type { Activity } from "../storage/schema.ts";
import { search } from "../storage/search.ts";
import { exportBackup, importBackup } from "./backups.ts";
import { getDatabase } from "./database.ts";
import { foldersOf, mailAccounts, ownRoleOf } from "./folders.ts";
import { startJob, stayAwake } from "./jobs.ts";
import { getTrainer, switchMethod } from "./model.ts";
import {
  answer,
  describeMessage,
  handleBanner,
  messagesWithIds,
  previewMessage,
  ruleOnSenders,
} from "./on-message.ts";
import { dismissProblems } from "./problems.ts";
import { getReview } from "./review.ts";
import { addSenders, getRules, removeSender, switchSender } from "./senders.ts";
import { changeAccount, changeSettings, settings, settingsOf } from "./settings.ts";
import { applySort, previewSort } from "./sort.ts";
import { getStatus } from "./status.ts";
import { cancelTask } from "./tasks.ts";
import { getExamples, learnFolder, relabelExample, startAfresh, weighWords } from "./training.ts";
import { undo } from "./undo.ts";

/** A shorter phrase would turn up in spam by chance. */
const MIN_PASS_PHRASE_LENGTH = 8;

function replayBehind(): void {
  startJob(async () => (await getTrainer()).settle());
}

const handlers: Requests = {
  getStatus,
  dismissProblems,
  cancelTask,
  changeAccount,
  switchMethod,
  describeMessage,
  previewMessage,
  getReview,
  undo,
  getExamples,
  weighWords,
  learnFolder,
  startAfresh,
  addSenders,
  switchSender,
  removeSender,
  previewSort,
  applySort,
  exportBackup,
  importBackup,

  getDays: async (count) =>
    (await getDatabase()).getAll("days", IDBKeyRange.lowerBound([dayOf(Date.now()) - count + 1])),
  getSettings: async () => settings(),
  getScores: async () => ({
    history: (await getTrainer()).history,
    usual: methodNamed(settings().method).thresholds,
  }),
  getComparison: async () => (await getState(await getDatabase(), "comparison")) ?? [],
  getSenders: async () => [...(await getRules()).values()],
  answer: async (ids, label) => answer(await messagesWithIds(ids), label),
  ruleOnSenders: async (ids, kind) => ruleOnSenders(await messagesWithIds(ids), kind),
  relabelExample: (fingerprint, label) => relabelExample(fingerprint, label).then(replayBehind),
  eraseExample: async (fingerprint) => (await getTrainer()).remove([fingerprint]).then(replayBehind),

  async saveComparison(results) {
    await (await getDatabase()).put("state", results, "comparison");
  },

  async changeSettings(change) {
    const fault = change.thresholds && findThresholdFault(change.thresholds);
    if (fault) throw new Error(t(fault));
    if (change.passPhrase && change.passPhrase.trim().length < MIN_PASS_PHRASE_LENGTH) {
      throw new Error(t("passPhraseTooShort", MIN_PASS_PHRASE_LENGTH));
    }
    await changeSettings(change);
  },

  async getAccounts() {
    return Promise.all(
      (await mailAccounts()).map(async ({ id, name }) => {
        const folders = (await foldersOf(id)).filter(({ isRoot, isVirtual }) => !isRoot && !isVirtual);
        return {
          id,
          name,
          settings: settingsOf(id),
          folders: folders.map((folder) => ({
            id: folder.id,
            path: folder.path,
            name: folder.name,
            role: ownRoleOf(folder),
          })),
        };
      }),
    );
  },

  async getActivity(query, limit) {
    const newestFirst = (await getDatabase()).transaction("activity").store.openCursor(null, "prev");
    return search<Activity>(newestFirst, ({ subject, author }) => `${subject} ${author}`, query, limit);
  },
};

export function handleRequest(
  request: Request | BannerRequest,
  { tab }: messenger.runtime.MessageSender,
): Promise<unknown> {
  return stayAwake(() => {
    if ("banner" in request) return handleBanner(request, tab?.id as number);
    return (handlers[request.name] as (...parameters: unknown[]) => Promise<unknown>)(...request.parameters);
  });
}
