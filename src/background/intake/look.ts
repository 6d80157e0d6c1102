import { chunk, isEqual } from "es-toolkit";
import type { AccountState } from "../../storage/schema.ts";
import type { Answers } from "../answers/answers.ts";
import type { Accounts } from "../core/accounts.ts";
import type { Context } from "../core/context.ts";
import { placeOf } from "../core/finding.ts";
import { BATCH_SIZE } from "../core/jobs.ts";
import { type Mail, type Reading, readAll } from "../core/reading.ts";
import { confirmMoves } from "../effects/arrivals.ts";
import { type Message, NoContent } from "../thunderbird/port.ts";
import { afterLook, isDatedOld, limitsOf } from "../workflow/freshness.ts";
import { type Manner, needsReading } from "../workflow/triage.ts";
import { type Census, isKnownWhole } from "./census.ts";
import { type Censuses, heldBy } from "./censuses.ts";
import type { Doubts } from "./doubts.ts";
import { Sightings } from "./sightings.ts";

/** More old-dated mail than this in one look is a first sync or an import, and its dates are believed. */
const MAX_DATED_OLD = 200;
/** A message that gives no content at this many retries has none. */
const MAX_EMPTY_READS = 3;

export interface TurnedUp {
  messages: Message[];
  manner: Manner;
  /** The id of the folder that they were moved from. */
  from?: string;
  /** This is a second try, at start-up or a minute after a failure. */
  isRetry?: boolean;
  /** The number of messages in a folder that was searched for them. */
  searchedCount?: number;
}

export interface Parts {
  context: Context;
  accounts: Accounts;
  answers: Answers;
  censuses: Censuses;
  doubts: Doubts;
  /** Is shown the mail that has turned up in Spam and stays there. */
  onInSpam?(mails: Mail[]): Promise<void>;
}

/** Deals with mail that has turned up in one folder. What it cannot deal with stays out of the census, to be found again. */
export async function look(
  parts: Parts,
  census: Census,
  account: AccountState,
  turnedUp: TurnedUp,
): Promise<void> {
  const { context, accounts, answers, censuses } = parts;
  const { mailbox, problems, clock, learner, jobs } = context;
  const { folder } = census;
  const limits = limitsOf(folder, account, census.state);
  const across = turnedUp.messages.length > 0 ? await censuses.across(folder) : [];
  const { toRead, passed } = await triage(context, census, across, limits.after, turnedUp);
  await confirmMoves(context, passed);
  await census.add(passed);

  const sightings = new Sightings(context, answers, {
    ...turnedUp,
    folder,
    accounts,
    limits,
    census,
    across,
  });
  const unreadable: Reading["unreadable"] = [];
  if (toRead.length > 0) await mailbox.untilSettled(folder);
  for (const batch of chunk(toRead, BATCH_SIZE)) {
    const reading = await readAll(context, batch);
    unreadable.push(...reading.unreadable);
    const done = await sightings.handle(reading.mails);
    // A copy that the user made here is one for sure.
    if (turnedUp.manner !== "placed") await parts.doubts.add(sightings.copies.doubts.splice(0));
    if (folder.role === "junk")
      await parts.onInSpam?.(reading.mails.filter(({ message }) => done.includes(message)));
    await census.add(done);
  }
  await census.add(await sightings.giveAnswers());
  if (sightings.hasLearned) jobs.start(() => learner.settle());

  const failures = turnedUp.isRetry ? await withoutEmpty(census, unreadable) : unreadable;
  // Mail that the user has just moved cannot be read until its folder is synced.
  if (failures[0] && turnedUp.manner !== "placed")
    await problems.report("read", await placeOf(mailbox, folder), failures[0].error);
  if (failures.length > 0 || sightings.hasFailed) return clock.retryLater();
  if (turnedUp.isRetry && problems.all.length > 0) {
    // The mail that could not be read or moved may have been filed by another program since.
    const place = await placeOf(mailbox, folder);
    for (const kind of ["read", "mark", "move"] as const) await problems.resolve(kind, place);
  } else if (toRead.length > 0 && problems.has("read") && (await census.isComplete())) {
    await problems.resolve("read", await placeOf(mailbox, folder));
  }
  // Mail that came while the folder was not filtered is not new later either.
  const wasPassedOver = passed.length > 0 && isKnownWhole(folder) && !context.preferences.isFiltered(folder);
  const times = afterLook(census.state, wasPassedOver ? [clock.now()] : sightings.arrivals, clock.now());
  const progress = { ...times, searchedCount: turnedUp.searchedCount ?? census.state.searchedCount };
  const { seenUpTo, newest, searchedCount } = census.state;
  if (!isEqual(progress, { seenUpTo, newest, searchedCount })) await census.save(progress);
}

async function triage(
  { store, preferences, jobs }: Context,
  census: Census,
  across: readonly Census[],
  after: number,
  { messages, manner }: TurnedUp,
): Promise<{ toRead: Message[]; passed: Message[] }> {
  const isOn = preferences.of(census.folder.accountId).enabled;
  // After any step that is under way for them.
  const records = messages.length > 0 ? await jobs.inTurn(() => store.records.likely(messages)) : [];
  const needs = messages.map(
    (message, index) =>
      isOn &&
      !isEmpty(census, message) &&
      needsReading(message, {
        manner,
        records: records[index] ?? [],
        isFiltered: preferences.isFiltered(census.folder),
        isDatedOld: isDatedOld(message, after),
        wasHere: census.hasHeld(message),
        wasAcross: heldBy(across, message) !== undefined,
      }),
  );
  const areFew = needs.filter((need) => need === "if-few").length <= MAX_DATED_OLD;
  const isRead = (index: number): boolean => needs[index] === true || (needs[index] === "if-few" && areFew);
  return {
    toRead: messages.filter((_, index) => isRead(index)),
    passed: messages.filter((_, index) => !isRead(index)),
  };
}

function isEmpty({ state }: Census, { headerKey }: Message): boolean {
  return state.emptyReads.filter((key) => key === headerKey).length >= MAX_EMPTY_READS;
}

/** Gives up on messages that never have content, and gives the failures that are left. */
async function withoutEmpty(census: Census, failures: Reading["unreadable"]): Promise<Reading["unreadable"]> {
  const empty = failures.filter(({ error }) => error instanceof NoContent).map(({ message }) => message);
  if (empty.length === 0) return failures;
  const emptyReads = [...census.state.emptyReads, ...empty.map(({ headerKey }) => headerKey)];
  await census.save({ emptyReads: emptyReads.slice(-MAX_EMPTY_READS * BATCH_SIZE) });
  await census.add(empty.filter((message) => isEmpty(census, message)));
  return failures.filter(({ message }) => !isEmpty(census, message));
}
