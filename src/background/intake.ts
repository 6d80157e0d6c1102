import { chunk, delay, partition, uniqBy } from "es-toolkit";
import pLimit from "p-limit";
import browser from "webextension-polyfill";
import type { AccountState } from "../storage/schema.ts";
import { DAY_MS } from "../time.ts";
import { accountStateOf } from "./accounts.ts";
import { filterArrivals } from "./filter.ts";
import { type Folder, isFiltered, placeOf, roleOf } from "./folders.ts";
import { inTurn, retryLater } from "./jobs.ts";
import { KnownMail } from "./known-mail.ts";
import { findMessages, isLarge } from "./listing.ts";
import { BATCH_SIZE, likelyRecords, type Message, timeOf } from "./messages.ts";
import { resolveProblem } from "./problems.ts";
import { arrivedBefore, readAll } from "./reading.ts";

/** How far a sender's Date can lie before the arrival, and still be worth reading in a first sync. */
const DATE_SLACK_MS = 2 * DAY_MS;
const SWEPT_DAYS = 7;
/** A folder's count can change this long before the event that says why. */
const EVENT_LAG_MS = 1000;

/** Only one search for new mail runs at a time, so that no two hold the same message. */
const oneAtATime = pLimit(1);
const waitingSweeps = new Set<string>();
let batchesFiltered = 0;
let learning: Promise<unknown> = Promise.resolve();

/** New mail waits for this work, so that it is judged by a model that has learned the user's folders. */
export function holdNewMailFor(work: Promise<unknown>): void {
  learning = Promise.allSettled([learning, work]);
}

/** Deals with the mail that Thunderbird announced as new. */
export function takeIn(folder: Folder, messages: Message[]): Promise<unknown> {
  return filterFound(folder, async (known) =>
    known ? messages.filter((message) => !known.has(message)) : messages,
  );
}

/**
 * Finds new mail that Thunderbird did not announce. Unless `thorough`, it trusts an Inbox's message count, and passes
 * over any other large folder: a search of it at each arrival or deletion would stall the window.
 */
export async function sweep(folder: Folder, thorough = false): Promise<void> {
  const key = `${folder.id} ${thorough}`;
  if (waitingSweeps.has(key)) return;
  waitingSweeps.add(key);
  if (roleOf(folder) === "inbox" && (await isLarge(folder).catch(() => false))) await untilEventsAreIn();
  const isDone = await filterFound(folder, async (known) => {
    waitingSweeps.delete(key);
    if (!known) return !thorough && (await isLarge(folder)) ? [] : findUnjudged(folder);
    return !thorough && (await known.isComplete()) ? [] : known.findNew();
  }).finally(() => waitingSweeps.delete(key));
  // The mail that could not be read or moved may have been filed by another program since.
  if (thorough && isDone)
    for (const kind of ["read", "move"] as const) await resolveProblem(kind, await placeOf(folder));
}

/** Sweeps every Inbox and, if `thorough`, the other folders that hold unread mail. */
export async function sweepEverywhere(thorough: boolean): Promise<void> {
  const inboxes = await browser.folders.query({ specialUse: ["inbox"] });
  const others = thorough ? await browser.folders.query({ hasUnreadMessages: true }) : [];
  for (const folder of uniqBy([...inboxes, ...others] as Folder[], ({ id }) => id))
    await sweep(folder, thorough);
}

/** Keeps an Inbox's list in step with mail that was moved, copied or deleted. */
export function noteTraffic(messages: Message[], direction: "in" | "out"): Promise<void> {
  return oneAtATime(async () => {
    for (const [, group] of Map.groupBy(messages, ({ folder }) => folder?.id)) {
      const folder = group[0]?.folder;
      if (!folder || roleOf(folder) !== "inbox") continue;
      const known = await KnownMail.of(folder);
      await (direction === "in"
        ? known.add(group.filter((message) => !known.has(message)))
        : known.remove(group));
    }
  });
}

/** Ends an Inbox's first sync: of what it brought, all that the server took before `since` counts as known. */
export function noteOldMail(inbox: Folder, since: number): Promise<void> {
  return oneAtATime(async () => {
    const known = await KnownMail.of(inbox);
    if (await known.isComplete()) return;
    const [old, unclear] = partition(await known.findNew(), (message) => isDatedLongBefore(message, since));
    const { mails } = await readAll(unclear);
    await known.add([
      ...old,
      ...mails.filter((mail) => arrivedBefore(mail, since)).map(({ message }) => message),
    ]);
  });
}

/** A count that is off only because an arrival or a move is not yet noted would have the whole Inbox listed. */
async function untilEventsAreIn(): Promise<void> {
  for (let seen = -1; seen !== batchesFiltered || oneAtATime.activeCount > 0; ) {
    seen = batchesFiltered;
    await delay(EVENT_LAG_MS);
  }
}

function isDatedLongBefore(message: Message, time: number): boolean {
  return timeOf(message) < time - DATE_SLACK_MS;
}

/** Says whether all that it found was dealt with. */
async function filterFound(
  folder: Folder,
  find: (known: KnownMail | undefined) => Promise<Message[]>,
): Promise<boolean> {
  // Message filters deliver to ordinary folders. An Inbox is followed even while it is not filtered, so that
  // what comes meanwhile is not taken for new later.
  if (roleOf(folder) !== "inbox" && (roleOf(folder) !== "ordinary" || !isFiltered(folder))) return false;
  await learning;
  const account = await accountStateOf(folder.accountId);
  if (!account) return false;
  let isDone = true;
  await oneAtATime(async () => {
    const known = roleOf(folder) === "inbox" ? await KnownMail.of(folder) : undefined;
    const found = await find(known);
    const foundAt = Date.now();
    const notBefore = earliestNewMail(account, known !== undefined);
    const isOld = (message: Message): boolean => !isFiltered(folder) || isDatedLongBefore(message, notBefore);
    await known?.add(found.filter(isOld));
    for (const messages of chunk(
      found.filter((message) => !isOld(message)),
      BATCH_SIZE,
    )) {
      const failed = await inTurn(() => filterArrivals({ folder, messages, foundAt, notBefore }));
      await known?.add(messages.filter((message) => !failed.includes(message)));
      batchesFiltered++;
      isDone &&= failed.length === 0;
      if (!isDone) await retryLater();
    }
  });
  return isDone;
}

/** Other folders may be opened for the first time on any day, so there the dates always decide. */
function earliestNewMail({ since, synced }: AccountState, isInbox: boolean): number {
  return isInbox && synced ? Number.NEGATIVE_INFINITY : since;
}

async function findUnjudged(folder: Folder): Promise<Message[]> {
  if ((await browser.folders.getFolderInfo(folder.id)).unreadMessageCount === 0) return [];
  const fromDate = new Date(Date.now() - SWEPT_DAYS * DAY_MS);
  const unread = await findMessages({ folderId: folder.id, read: false, fromDate });
  const records = await Promise.all(unread.map(likelyRecords));
  return unread.filter((_, index) => !records[index]?.some(({ done }) => done));
}
