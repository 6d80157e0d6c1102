// The event page. Listeners are added as it loads: only then does Thunderbird wake it for their events.

import browser from "webextension-polyfill";
import { t } from "../../i18n.ts";
import type { BannerRequest } from "../../message-protocol.ts";
import type { IdleRequest, Request } from "../../protocol.ts";
import { Store } from "../../storage/store.ts";
import { type Background, createBackground } from "../background.ts";
import { Refusal } from "../core/refusal.ts";
import type { Occasion } from "../dispatcher.ts";
import { installControls, onBanner, onMenuClicked, onShortcut, showBadge, showBadges } from "./controls.ts";
import { openMailbox } from "./mailbox.ts";
import { PageClock } from "./page-clock.ts";
import { showPage } from "./pages.ts";
import { showStatus } from "./toolbar.ts";

const PERIODS_IN_MINUTES = { check: 5, tidy: 6 * 60 } satisfies Partial<Record<Occasion, number>>;

const clock: PageClock = new PageClock(() =>
  ready.then(({ requests }) => requests.getStatus()).then(showStatus, () => showStatus(undefined)),
);
const mailbox = openMailbox(headStart.worker, (work) => clock.stayAwake(() => work().catch(report)));
const ready: Promise<Background> = clock.stayAwake(async () => {
  const store = new Store(await headStart.database, headStart.savedModel);
  headStart.savedModel = undefined;
  return createBackground(mailbox, store, clock);
});

function translated(error: unknown): unknown {
  return error instanceof Refusal ? new Error(t(error.key, ...error.values)) : error;
}

function report(error: unknown): Promise<void> {
  return ready.then((background) => background.report(translated(error))).catch(console.error);
}

function start(work: (background: Background) => unknown): void {
  void clock.stayAwake(() => ready.then(work).catch(report));
}

async function respond(request: Request | BannerRequest, tabId: number): Promise<unknown> {
  const background = await ready;
  if ("banner" in request) return onBanner(background, request, tabId);
  const { name, parameters } = request;
  const result = await (background.requests[name] as (...values: unknown[]) => Promise<unknown>)(
    ...parameters,
  );
  if (name === "answer" || name === "ruleOnSenders")
    start(() => showBadges(background, parameters[0] as number[]));
  return result;
}

browser.runtime.onMessage.addListener((request: Request | BannerRequest | IdleRequest, { tab }) => {
  if ("name" in request && request.name === "untilIdle") return clock.untilIdle();
  return clock
    .stayAwake(() => respond(request, tab?.id as number), false)
    .catch((error: unknown) => Promise.reject(translated(error)));
});
browser.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install") start(() => showPage("overview"));
});
browser.runtime.onStartup.addListener(() => start((background) => background.on("startUp")));
browser.alarms.onAlarm.addListener(({ name }) => start((background) => background.on(name as Occasion)));
browser.messageDisplay.onMessagesDisplayed.addListener(({ id }) =>
  start((background) => showBadge(background, id as number)),
);
browser.menus.onClicked.addListener((click) => start((background) => onMenuClicked(background, click)));
browser.commands.onCommand.addListener((command, tab) =>
  start((background) => onShortcut(background, command, tab)),
);
browser.action.onClicked.addListener(() => start(() => showPage("overview")));

start(async () => {
  await installControls();
  for (const [name, periodInMinutes] of Object.entries(PERIODS_IN_MINUTES))
    if (!(await browser.alarms.get(name)))
      await browser.alarms.create(name, { delayInMinutes: 5, periodInMinutes });
});
