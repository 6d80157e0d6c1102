import { methodNamed } from "../../classifier/methods.ts";
import { findThresholdFault } from "../../classifier/verdict.ts";
import type { AccountSummary, GeneralSettings, Requests } from "../../protocol.ts";
import { dayOf } from "../../time.ts";
import type { Answers } from "../answers/answers.ts";
import type { Context } from "../core/context.ts";
import { Refusal } from "../core/refusal.ts";
import type { FirstRun } from "../training/first-run.ts";
import { exportBackup, importBackup } from "./backups.ts";
import { createMessageHandlers } from "./message-handlers.ts";
import { getReview } from "./review.ts";
import { Sorter } from "./sort.ts";
import {
  eraseExample,
  getDoubted,
  learnFolder,
  relabelExample,
  startAfresh,
  weighWords,
} from "./training.ts";
import { undo } from "./undo.ts";

/** A shorter phrase would turn up in spam by chance. */
const MIN_PASS_PHRASE_LENGTH = 8;

export function createHandlers(context: Context, answers: Answers, firstRun: FirstRun): Requests {
  const { store, clock, jobs, problems, preferences, learner } = context;
  const sorter = new Sorter(context);
  return {
    ...createMessageHandlers(context, answers),
    async getStatus() {
      const { learned, counts, engine } = await learner.trainer();
      return {
        learning: firstRun.progress,
        task: jobs.task,
        learned,
        isWaiting: engine.isWaiting,
        examples: counts,
        problems: problems.all,
        questions: answers.questions(),
        tagsOnly: !(await learner.mayMove()),
      };
    },
    dismissProblems: () => problems.dismiss(),
    settleQuestion: (entry, learn) => answers.settleQuestion(entry, learn),
    async cancelTask() {
      if (jobs.task) jobs.task.cancelled = true;
    },
    getDays: (count) => store.activity.daysFrom(dayOf(clock.now()) - count + 1),

    getSettings: async () => preferences.settings,
    changeSettings: (change) => changeSettings(context, change),
    getScores: async () => ({
      history: (await learner.trainer()).history,
      usual: methodNamed(preferences.settings.method).thresholds,
    }),
    getAccounts: () => getAccounts(context),
    changeAccount: (accountId, change) => preferences.changeAccount(accountId, change),
    getComparison: async () => (await store.getState("comparison")) ?? [],
    saveComparison: (results) => store.setState("comparison", results),
    switchMethod: (name) => learner.switchMethod(name),

    getReview: () => getReview(context),
    getActivity: (query, limit) => store.activity.search(query, limit),
    undo: (at) => undo(context, answers.waiting, at),

    getExamples: (query, limit) => store.searchExamples(query, limit),
    getDoubted: () => getDoubted(context),
    relabelExample: (fingerprint, label) => relabelExample(context, fingerprint, label),
    eraseExample: (fingerprint) => eraseExample(context, fingerprint),
    weighWords: (words) => weighWords(context, words),
    learnFolder: (folderId, label) => jobs.runTask((task) => learnFolder(context, folderId, label, task)),
    startAfresh: () => startAfresh(context, answers.waiting),

    previewSort: (folderId) => jobs.runTask((task) => sorter.preview(folderId, task)),
    applySort: () => jobs.runTask((task) => sorter.apply(task)),

    exportBackup: () => jobs.runTask((task) => exportBackup(context, task)),
    importBackup: (file) => jobs.runTask((task) => importBackup(context, file, task)),
  };
}

async function changeSettings({ preferences }: Context, change: Partial<GeneralSettings>): Promise<void> {
  const fault = change.thresholds && findThresholdFault(change.thresholds);
  if (fault) throw new Refusal(fault);
  if (change.passPhrase && change.passPhrase.trim().length < MIN_PASS_PHRASE_LENGTH)
    throw new Refusal("passPhraseTooShort", MIN_PASS_PHRASE_LENGTH);
  await preferences.change(change);
}

async function getAccounts({ mailbox, preferences }: Context): Promise<AccountSummary[]> {
  const summaries = (await mailbox.accounts()).map(async ({ id, name }) => ({
    id,
    name,
    settings: preferences.of(id),
    folders: (await mailbox.folders(id))
      .filter(({ isVirtual }) => !isVirtual)
      .map((folder) => ({ id: folder.id, path: folder.path, name: folder.name, role: folder.usualRole })),
  }));
  return Promise.all(summaries);
}
