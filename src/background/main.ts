// Listeners are added as the page loads: only then does Thunderbird wake it for their events.

import browser from "webextension-polyfill";
import { pruneActivity } from "../storage/activity.ts";
import { pruneRecords } from "../storage/records.ts";
import { forgetAccount } from "./accounts.ts";
import { noteArrival, noteMoved, noteRead } from "./attribution.ts";
import { installControls, onMenuClicked, onShortcut } from "./controls.ts";
import { resumeCorrections } from "./corrections.ts";
import { getDatabase } from "./database.ts";
import { learnExistingMail, learnLateMail } from "./first-run.ts";
import { type Folder, roleOf } from "./folders.ts";
import { onMarked, onMoved } from "./gestures.ts";
import { learnFromReplies, learnKeptMail } from "./habits.ts";
import { noteTraffic, sweep, sweepEverywhere, takeIn } from "./intake.ts";
import { startJob } from "./jobs.ts";
import { allOf } from "./listing.ts";
import type { Message } from "./messages.ts";
import { getTrainer } from "./model.ts";
import { showBadge } from "./on-message.ts";
import { handleRequest } from "./requests.ts";

const HOUSEKEEPING = "housekeeping";

browser.messages.onNewMailReceived.addListener((folder, list) => {
  noteArrival((folder as Folder).id);
  startJob(async () => takeIn(folder as Folder, await allOf(list)));
});

browser.folders.onFolderInfoChanged.addListener((changed, { totalMessageCount }) => {
  const folder = changed as Folder;
  if (totalMessageCount === undefined || folder.isVirtual) return;
  startJob(async () => {
    await learnLateMail(folder);
    if (roleOf(folder) === "sent") await learnFromReplies(folder);
  });
  startJob(() => sweep(folder));
  startJob(() => resumeCorrections(folder.id));
});

browser.messages.onUpdated.addListener((message, { junk, read }) => {
  if (read) noteRead(message as Message);
  if (junk !== undefined) startJob(() => onMarked(message as Message, junk));
});

browser.messages.onMoved.addListener((originals, moved) => startJob(() => onMoved(originals, moved)));

browser.messages.onCopied.addListener((_, copies) => {
  (copies.messages as Message[]).forEach(noteMoved);
  startJob(async () => noteTraffic(await allOf(copies), "in"));
});

browser.messages.onDeleted.addListener((deleted) =>
  startJob(async () => noteTraffic(await allOf(deleted), "out")),
);

browser.accounts.onCreated.addListener(() => startJob(() => learnExistingMail(false)));
browser.accounts.onDeleted.addListener((accountId) => startJob(() => forgetAccount(accountId)));

browser.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install") startJob(() => browser.runtime.openOptionsPage());
});

browser.runtime.onStartup.addListener(() =>
  startJob(async () => {
    await learnExistingMail(true);
    await sweepEverywhere(true);
  }),
);

browser.alarms.onAlarm.addListener(({ name }) =>
  startJob(async () => {
    if (name !== HOUSEKEEPING) {
      // The sweep clears the problems that it no longer meets, and a correction may still have its own.
      await Promise.all([learnExistingMail(false), sweepEverywhere(true)]).finally(resumeCorrections);
      return;
    }
    const db = await getDatabase();
    await Promise.all([learnKeptMail(), pruneRecords(db), pruneActivity(db)]);
  }),
);

browser.messageDisplay.onMessagesDisplayed.addListener(({ id }) => startJob(() => showBadge(id as number)));
browser.menus.onClicked.addListener((click) => startJob(() => onMenuClicked(click)));
browser.commands.onCommand.addListener((command, tab) => startJob(() => onShortcut(command, tab)));
browser.action.onClicked.addListener(() => startJob(() => browser.runtime.openOptionsPage()));
browser.runtime.onMessage.addListener(handleRequest);

// Whatever woke the page, finish what a shutdown may have cut short.
startJob(() => resumeCorrections());
startJob(async () => {
  await learnExistingMail(false);
  await Promise.all([sweepEverywhere(false), (await getTrainer()).settle()]);
});
startJob(async () => {
  await installControls();
  if (await browser.alarms.get(HOUSEKEEPING)) return;
  await browser.alarms.create(HOUSEKEEPING, { delayInMinutes: 5, periodInMinutes: 6 * 60 });
});
