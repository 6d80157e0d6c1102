import type { Label } from "../../classifier/method.ts";
import { excerptOfText, headerValue } from "../../mail/excerpt.ts";
import type { WaitingAnswers } from "../answers/waiting.ts";
import type { Context } from "../core/context.ts";
import { keysNeverToLearn, placeOf } from "../core/finding.ts";
import type { Task } from "../core/jobs.ts";
import { Refusal } from "../core/refusal.ts";
import { refToExample, withoutExcerpt } from "../effects/journal.ts";
import type { Message } from "../thunderbird/port.ts";
import { learnCandidates, newestIn, rankByArrival } from "../training/folder-learning.ts";

/** More than this from one folder would crowd out the rest of the training. */
const MAX_FROM_FOLDER = 5000;

/** With the label that it has, this confirms a folder's word. */
export async function relabelExample(
  { store, learner, jobs }: Context,
  fingerprint: string,
  label: Label,
): Promise<void> {
  const [old] = await store.examplesOf([{ fingerprint }]);
  if (!old || (old.label === label && old.teacher === "user")) return;
  const at = jobs.uniqueTime();
  await (await learner.trainer()).add([{ ...old, label, teacher: "user", taughtAt: at, order: at }]);
  await store.activity.put([
    {
      at,
      actor: "user",
      subject: headerValue(old.excerpt, "subject"),
      author: headerValue(old.excerpt, "from"),
      messages: [refToExample(old)],
      lesson: { label, replaced: [withoutExcerpt(old)] },
    },
  ]);
  jobs.start(() => learner.settle());
}

export async function eraseExample({ learner, jobs }: Context, fingerprint: string): Promise<void> {
  await (await learner.trainer()).remove([fingerprint]);
  jobs.start(() => learner.settle());
}

/** How far these words alone, as a message's text, move its score. */
export async function weighWords({ learner }: Context, text: string): Promise<number> {
  const { model } = await learner.trainer();
  return model.score(excerptOfText(text)) - model.score(excerptOfText(""));
}

/** Learns a folder's newest mail under one label, and gives the number of new examples. */
export async function learnFolder(
  context: Context,
  folderId: string,
  label: Label,
  task: Task,
): Promise<number> {
  const { mailbox, preferences } = context;
  const folder = await mailbox.folder(folderId);
  if (!folder) throw new Refusal("errorFolderGone");
  if (!preferences.mayLearnFrom(folder)) throw new Refusal("errorNeverLearn");
  if ((await mailbox.count(folder)).total === 0)
    await mailbox.sync([folder]).then(() => mailbox.untilFilled([folder]));
  const excluded = await keysNeverToLearn(context, folder.accountId);
  const fits = ({ isMarkedSpam, headerKey }: Message): boolean =>
    (label === "spam" || !isMarkedSpam) && !excluded.has(headerKey);
  const candidates = rankByArrival(await newestIn(context, folder, fits, MAX_FROM_FOLDER), label);
  return (await learnCandidates(context, candidates, task, await placeOf(mailbox, folder))).added;
}

/** Erases the examples, the model and the activity log. Settings and senders stay. */
export async function startAfresh({ store, learner }: Context, waiting: WaitingAnswers): Promise<void> {
  await (await learner.trainer()).forgetEverything();
  await Promise.all([store.activity.clear(), waiting.drop(waiting.all()), store.setState("comparison", [])]);
}
