// Builds the background from a mailbox, a store and a clock. Nothing below it knows of Thunderbird.

import type { Judgement } from "../classifier/engine.ts";
import type { Requests } from "../protocol.ts";
import { DEFAULT_SETTINGS } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import { Answers } from "./answers/answers.ts";
import { Gestures } from "./answers/gestures.ts";
import { WaitingAnswers } from "./answers/waiting.ts";
import { Accounts } from "./core/accounts.ts";
import { ChosenMethod } from "./core/chosen-method.ts";
import type { Clock, Context } from "./core/context.ts";
import { Jobs } from "./core/jobs.ts";
import { judgeShown } from "./core/judge.ts";
import { NoticeBoard } from "./core/notices.ts";
import { Preferences } from "./core/preferences.ts";
import { Problems } from "./core/problems.ts";
import { RecentFolders } from "./core/recent-folders.ts";
import { Senders } from "./core/senders.ts";
import { Dispatcher, type Occasion } from "./dispatcher.ts";
import { Censuses } from "./intake/censuses.ts";
import { Doubts } from "./intake/doubts.ts";
import { Intake } from "./intake/intake.ts";
import { createHandlers } from "./requests/handlers.ts";
import { mailWithId } from "./requests/on-message.ts";
import { Backlog } from "./safety-net/backlog.ts";
import { Findings } from "./safety-net/findings.ts";
import { Lookout } from "./safety-net/lookout.ts";
import type { Mailbox } from "./thunderbird/port.ts";
import { FirstRun } from "./training/first-run.ts";

export interface Background {
  requests: Requests;
  /** Starts the work for an occasion, without waiting for it. */
  on(occasion: Occasion): void;
  /** Today's verdict, without its reasons. */
  judge(messageId: number): Promise<Judgement>;
  report(error: unknown): Promise<void>;
}

export async function createContext(mailbox: Mailbox, store: Store, clock: Clock): Promise<Context> {
  const [settings, stored] = await Promise.all([store.getState("settings"), store.getState("problems")]);
  const problems = new Problems(store, clock, stored ?? []);
  const preferences = new Preferences(store, clock, { ...DEFAULT_SETTINGS, ...settings });
  mailbox.connect({
    chosenSpamFolder: (accountId) => preferences.of(accountId).spamFolder,
    isKnown: async (message) => (await store.records.likely([message]))[0]?.length !== 0,
  });
  return {
    mailbox,
    store,
    clock,
    problems,
    preferences,
    jobs: new Jobs(clock, problems),
    learner: new ChosenMethod(store, preferences),
    senders: new Senders({ mailbox, store, clock, preferences }),
  };
}

export async function createBackground(mailbox: Mailbox, store: Store, clock: Clock): Promise<Background> {
  const [context, stored] = await Promise.all([createContext(mailbox, store, clock), store.answers.values()]);
  const { jobs, problems } = context;
  const waiting = new WaitingAnswers(store, stored);
  const changed = new RecentFolders(clock);
  const accounts = new Accounts(context);
  const censuses = new Censuses(context);
  const notices = new NoticeBoard(context);
  const findings = new Findings(context);
  const lookout = new Lookout(context, censuses, findings);
  const backlog = new Backlog(context, censuses, findings);
  const answers = new Answers(context, waiting, changed, (folder) =>
    jobs.start(() => intake.sweep(folder, "change")),
  );
  const intake: Intake = new Intake(
    {
      context,
      accounts,
      answers,
      censuses,
      doubts: new Doubts(context),
      onInSpam: (mails) => lookout.consider(mails),
    },
    changed,
  );
  const firstRun = new FirstRun(context, { accounts, censuses, intake, waiting });
  const gestures = new Gestures(context, answers, intake);
  const dispatcher = new Dispatcher(context, {
    accounts,
    answers,
    censuses,
    changed,
    firstRun,
    gestures,
    intake,
    lookout,
    notices,
  });
  const report = (error: unknown): Promise<void> => problems.report("other", "", error);

  // First, so that a new account's mail is held for its first run.
  dispatcher.onOccasion("wake");
  mailbox.listen((event) => dispatcher.onEvent(event).catch(report));
  return {
    requests: createHandlers(context, { answers, backlog, censuses, findings, firstRun, lookout, notices }),
    on: (occasion) => dispatcher.onOccasion(occasion),
    judge: async (id) => judgeShown(context, await mailWithId(context, id)),
    report,
  };
}
