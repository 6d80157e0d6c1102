import { uniqBy } from "es-toolkit";
import { DAY_MS, MINUTE_MS } from "../../time.ts";
import { findAll, findLike, isLarge } from "../core/finding.ts";
import { Queues } from "../core/jobs.ts";
import type { RecentFolders } from "../core/recent-folders.ts";
import type { Folder, Message, Query } from "../thunderbird/port.ts";
import { type Census, isFollowed, isKnownWhole, keyOf } from "./census.ts";
import { look, type Parts, type TurnedUp } from "./look.ts";

/** In a large folder, unannounced mail is looked for among the unread of this many days. */
const UNREAD_DAYS = 7;
/** Providers keep spam this long, so what is taken out of Spam is no older. */
const RESCUED_DAYS = 31;

/** `loss` is a change in which mail left unnamed. A `retry` also searches where that is too costly at each change. */
type Reason = "change" | "loss" | "check" | "retry" | "first run";
type Found = Omit<TurnedUp, "from">;

/** Finds the mail that turns up in folders, and notes what leaves them. Each folder's work is done in order. */
export class Intake {
  readonly #queues = new Queues();
  /** When mail last left a Spam folder with no word of where it went. */
  #strayedAt = 0;

  constructor(
    private readonly parts: Parts,
    private readonly changed: RecentFolders,
  ) {}

  /** Mail that an event has told of. */
  take(folder: Folder, turnedUp: TurnedUp): Promise<void> {
    return this.#queues.run(folder.id, () =>
      this.#look(folder, async (census) => ({
        ...turnedUp,
        messages: turnedUp.messages.filter((message) => !census.has(message)),
      })),
    );
  }

  /** For marks that the built-in filter sets after Thresher has dealt with the mail. */
  review(folder: Folder, messages: Message[]): Promise<void> {
    return this.#queues.run(folder.id, () =>
      this.#look(folder, async (census) => {
        const records = await this.parts.context.store.records.likely(messages);
        const judged = messages.filter((_, index) => records[index]?.some(({ state }) => state !== "new"));
        await census.remove(judged.map(keyOf));
        return { messages: judged, manner: "delivered" };
      }),
    );
  }

  /** Finds the mail that no event has told of. */
  sweep(folder: Folder, why: Reason): Promise<void> {
    return this.#queues.runOnce(folder.id, why, () => this.sweepNow(folder, why));
  }

  /** For the first run, which the folder's other work is waiting for. */
  sweepNow(folder: Folder, why: Reason): Promise<void> {
    const find = (census: Census): Promise<Found> =>
      isKnownWhole(folder) ? this.#compare(census, why) : this.#search(census, why);
    return this.#look(folder, find, why !== "first run");
  }

  /** `isExplained` if an event says where they went. */
  noteLeft(folder: Folder, messages: readonly Message[], isExplained: boolean): Promise<void> {
    return this.#queues.run(folder.id, async () => {
      if (isFollowed(folder)) await (await this.parts.censuses.of(folder)).remove(messages.map(keyOf));
      if (!isExplained) this.#trace(folder, messages.length);
    });
  }

  /** The user has moved them here, and their answers see to them. */
  noteAnswered(folder: Folder, messages: readonly Message[]): Promise<void> {
    return this.#queues.run(folder.id, async () => {
      if (!isFollowed(folder)) return;
      const census = await this.parts.censuses.of(folder);
      await census.add(messages.filter((message) => !census.has(message)));
    });
  }

  async #look(folder: Folder, find: (census: Census) => Promise<TurnedUp>, waits = true): Promise<void> {
    if (!isFollowed(folder)) return;
    if (waits) await this.parts.accounts.untilLearned(folder.accountId);
    const account = await this.parts.accounts.stateOf(folder.accountId);
    if (!account) return;
    const census = await this.parts.censuses.of(folder);
    await look(this.parts, census, account, await find(census));
  }

  async #compare(census: Census, why: Reason): Promise<Found> {
    const isRetry = why === "retry";
    // Where mail is only marked as deleted, it can go and come back with no change in the count.
    const { hidden, knownFrom } = census.state;
    const isUnsure =
      hidden > 0 &&
      knownFrom === undefined &&
      (isRetry || (why === "check" && census.folder.role === "junk"));
    const distrustsCount = isUnsure || why === "loss";
    // At start-up events get lost, so an arrival and a departure may have cancelled out.
    if (!distrustsCount && !isRetry && (await census.isComplete()))
      return { messages: [], manner: "delivered", isRetry };
    const { unknown, left } = await census.compare(distrustsCount);
    this.#trace(census.folder, left.length);
    return { messages: unknown, manner: "delivered", isRetry };
  }

  /** Other folders may be huge and many, so they are searched for unread mail, and for mail that may have come from Spam. */
  async #search(census: Census, why: Reason): Promise<Found> {
    const isRetry = why === "retry";
    const { mailbox, clock, preferences } = this.parts.context;
    const { folder, state } = census;
    const [large, { total, unread }] = await Promise.all([isLarge(mailbox, folder), mailbox.count(folder)]);
    // What has left must be forgotten, to be noticed if it returns.
    if (why === "loss" && !large) await census.keepOnly(await findAll(mailbox, folder));
    const daysAgo = (days: number): number => clock.now() - days * DAY_MS;
    // A change whose search was cut short may have brought mail from Spam too.
    const wasCutShort = isRetry && total !== state.searchedCount;
    const hasStrays = this.#strayedAt > clock.now() - MINUTE_MS;
    const queries: Query[] = [];
    if (preferences.isFiltered(folder) && (isRetry || !large) && unread > 0)
      queries.push({ isRead: false, from: large ? daysAgo(UNREAD_DAYS) : undefined });
    if (large ? hasStrays && !isRetry : wasCutShort || !isRetry)
      queries.push({ from: hasStrays && !large ? undefined : daysAgo(RESCUED_DAYS) });
    const found: Message[] = [];
    for (const query of queries) found.push(...(await findAll(mailbox, folder, query)));
    const messages = uniqBy(found, ({ id }) => id).filter((message) => !census.has(message));
    return { messages, manner: "listed", isRetry, searchedCount: total };
  }

  /** Looks again at mail that was taken for a copy, if it has left the folder, or any, where it also was. */
  resolveDoubts(lastFolderId?: string): Promise<void> {
    const { context, censuses, doubts } = this.parts;
    return doubts.resolve(lastFolderId, async (moved) => {
      for (const [id, group] of Map.groupBy(moved, ({ folderId }) => folderId)) {
        const folder = await context.mailbox.folder(id);
        if (!folder) continue;
        // Forgotten first, it is found even if a crash comes before the look.
        const census = await censuses.of(folder);
        await census.remove(group.map(({ headerKey }) => headerKey));
        await census.save({ searchedCount: undefined });
        context.jobs.start(async () =>
          this.take(folder, {
            messages: await findLike(context.mailbox, folder, group),
            manner: "delivered",
          }),
        );
      }
    });
  }

  /** Mail has left with no word of where it went. */
  #trace(folder: Folder, count: number): void {
    const { context, censuses } = this.parts;
    if (count === 0 || !isFollowed(folder)) return;
    if (folder.role === "junk") {
      this.#strayedAt = context.clock.now();
      for (const other of this.changed.all()) context.jobs.start(() => this.sweep(other, "change"));
      return;
    }
    context.jobs.start(async () => {
      for (const { folder: spam } of await censuses.across(folder))
        if (spam.accountId === folder.accountId) await context.mailbox.checkQuietly(spam);
    });
  }
}
