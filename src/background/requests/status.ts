import type { Status } from "../../protocol.ts";
import type { Answers } from "../answers/answers.ts";
import type { Context } from "../core/context.ts";
import type { NoticeBoard } from "../core/notices.ts";
import type { Censuses } from "../intake/censuses.ts";
import type { Backlog } from "../safety-net/backlog.ts";
import type { Lookout } from "../safety-net/lookout.ts";
import type { FirstRun } from "../training/first-run.ts";

export interface StatusParts {
  answers: Answers;
  backlog: Backlog;
  censuses: Censuses;
  firstRun: FirstRun;
  lookout: Lookout;
  notices: NoticeBoard;
}

export async function getStatus(context: Context, parts: StatusParts): Promise<Status> {
  const { jobs, problems, learner } = context;
  const { answers, backlog, censuses, firstRun, lookout, notices } = parts;
  const [{ learned, counts, engine }, mayMove, noticed, waiting, isOff] = await Promise.all([
    learner.trainer(),
    learner.mayMove(),
    // A database that fails has been reported, and the status is how the user hears of it.
    notices.current().catch(() => ({ isWelcomed: true })),
    backlog.counts().catch(() => ({ unsure: 0, offers: 0 })),
    isEveryInboxOff(context, censuses),
  ]);
  return {
    ...noticed,
    learning: firstRun.progress,
    isSurveying: lookout.isSurveying,
    isOff,
    waiting,
    task: jobs.task,
    learned,
    isWaiting: engine.isWaiting,
    examples: counts,
    problems: problems.all,
    questions: answers.questions(),
    tagsOnly: !mayMove,
  };
}

/** Local Folders gets no mail unless it has an Inbox, so it does not count as an account that is on. */
async function isEveryInboxOff({ preferences }: Context, censuses: Censuses): Promise<boolean> {
  if (Object.values(preferences.settings.accounts).every(({ enabled }) => enabled)) return false;
  const inboxes = (await censuses.folders()).filter(({ role }) => role === "inbox");
  return !inboxes.some(({ accountId }) => preferences.of(accountId).enabled);
}
