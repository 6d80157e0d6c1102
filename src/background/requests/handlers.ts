import { methodNamed } from "../../classifier/methods.ts";
import { findThresholdFault } from "../../classifier/verdict.ts";
import type { AccountSummary, GeneralSettings, Requests } from "../../protocol.ts";
import { dayOf } from "../../time.ts";
import type { Context } from "../core/context.ts";
import { placeOf } from "../core/finding.ts";
import { Refusal } from "../core/refusal.ts";
import type { Findings } from "../safety-net/findings.ts";
import { exportBackup, importBackup } from "./backups.ts";
import { answerAll, glimpse, locateListed } from "./listed.ts";
import { createMessageHandlers } from "./message-handlers.ts";
import { getOffers, settleOffers } from "./offers.ts";
import { getReview } from "./review.ts";
import { Sorter } from "./sort.ts";
import { getStatus, type StatusParts } from "./status.ts";
import { getMistakes } from "./thresholds.ts";
import { eraseExample, learnFolder, relabelExample, startAfresh, weighWords } from "./training.ts";
import { undo } from "./undo.ts";

/** A shorter phrase would turn up in spam by chance. */
const MIN_PASS_PHRASE_LENGTH = 8;

interface Parts extends StatusParts {
  findings: Findings;
}

export function createHandlers(context: Context, parts: Parts): Requests {
  const { answers, backlog, findings, notices } = parts;
  const { mailbox, store, clock, jobs, problems, preferences, learner } = context;
  const sorter = new Sorter(context);
  // Whatever else changes what waits for the user starts a job.
  const counted = <T>(work: Promise<T>): Promise<T> => work.finally(() => backlog.recount());
  const undoEntry = (at: number): Promise<void> => undo(context, answers.waiting, at);
  return {
    ...createMessageHandlers(context, answers),
    getStatus: () => getStatus(context, parts),
    dismissWelcome: () => notices.change({ isWelcomed: true }),
    dismissBuiltIn: () => notices.change({ builtIn: undefined }),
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
    getMistakes: (thresholds) => getMistakes(context, thresholds),
    getAccounts: () => getAccounts(context),
    changeAccount: (accountId, change) => counted(preferences.changeAccount(accountId, change)),
    getComparison: async () => (await store.getState("comparison")) ?? [],
    saveComparison: (results) => store.setState("comparison", results),
    switchMethod: (name) => learner.switchMethod(name),

    getReview: () => getReview(context, backlog),
    getOffers: () => getOffers(context, backlog),
    settleOffers: (ticked, left) => counted(settleOffers(context, answers, findings, ticked, left)),
    async undoSettlement({ entries, declined }) {
      // Side by side, they share one replay.
      await counted(Promise.all([...entries.map(undoEntry), findings.setDeclined(declined, false)]));
    },
    glimpse: (item) => glimpse(context, item),
    locate: async (item) => (await locateListed(context, item)).id,
    async answerListed(item, label) {
      const [entry] = await answerAll(answers, [[await locateListed(context, item), label]]);
      return entry as number;
    },
    getActivity: (query, limit) => store.activity.search(query, limit),
    undo: (at) => counted(undoEntry(at)),

    getExamples: (query, limit) => store.searchExamples(query, limit),
    relabelExample: (fingerprint, label) => relabelExample(context, fingerprint, label),
    eraseExample: (fingerprint) => eraseExample(context, fingerprint),
    weighWords: (words) => weighWords(context, words),
    isInExamples: async (words) => (await store.searchExamples(words, 0)).hasMore,
    learnFolder: (folderId, label) => jobs.runTask((task) => learnFolder(context, folderId, label, task)),
    startAfresh: () => counted(startAfresh(context, answers.waiting)),

    previewSort: (folderId) => jobs.runTask((task) => sorter.preview(folderId, task)),
    getSortPlan: async () => sorter.planned,
    applySort: (leftOut) => counted(jobs.runTask((task) => sorter.apply(new Set(leftOut), task))),
    async describeFolder(folderId) {
      const folder = await mailbox.folder(folderId);
      if (!folder) throw new Refusal("errorFolderGone");
      return placeOf(mailbox, folder);
    },

    exportBackup: () => jobs.runTask((task) => exportBackup(context, task)),
    importBackup: (file) => counted(jobs.runTask((task) => importBackup(context, file, task))),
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
