// Listeners are added as the page loads: only then does Thunderbird wake it for their events.

import browser from "webextension-polyfill";
import { pruneRecords } from "../storage/records.ts";
import { forgetAccount } from "./accounts.ts";
import { noteArrival, noteMoved, noteRead } from "./attribution.ts";
import { resumeCorrections } from "./corrections.ts";
import { learnExistingMail, learnLateMail } from "./first-run.ts";
import type { Folder } from "./folders.ts";
import { onMarked, onMoved } from "./gestures.ts";
import { noteTraffic, sweep, sweepEverywhere, takeIn } from "./intake.ts";
import { startJob } from "./jobs.ts";
import { allOf, type Message } from "./messages.ts";
import { handleRequest } from "./requests.ts";
import { getDatabase, getTrainer } from "./store.ts";

browser.messages.onNewMailReceived.addListener((folder, list) => {
  noteArrival((folder as Folder).id);
  startJob(async () => takeIn(folder as Folder, await allOf(list)));
});

browser.folders.onFolderInfoChanged.addListener((folder, { totalMessageCount }) => {
  if (totalMessageCount === undefined) return;
  startJob(() => learnLateMail(folder as Folder));
  startJob(() => sweep(folder as Folder));
  startJob(() => resumeCorrections((folder as Folder).id));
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
    await pruneRecords(await getDatabase());
  }),
);

browser.alarms.onAlarm.addListener(() =>
  startJob(() => Promise.all([resumeCorrections(), sweepEverywhere(true)])),
);
browser.action.onClicked.addListener(() => startJob(() => browser.runtime.openOptionsPage()));
browser.runtime.onMessage.addListener(handleRequest);

// Whatever woke the page, finish what a shutdown may have cut short.
startJob(resumeCorrections);
startJob(async () => {
  await learnExistingMail(false);
  await Promise.all([sweepEverywhere(false), (await getTrainer()).settle()]);
});
