import type { Doubt } from "../../storage/schema.ts";
import { DAY_MS, HOUR_MS } from "../../time.ts";
import type { Context } from "../core/context.ts";
import { findLike } from "../core/finding.ts";
import type { KnownMail } from "../core/reading.ts";
import { type Message, NoContent } from "../thunderbird/port.ts";
import { hasCrossed, isInJunk } from "../workflow/places.ts";
import { undoesDrag } from "../workflow/sighted.ts";
import type { Census } from "./census.ts";
import { heldBy } from "./censuses.ts";

// If a message leaves its last folder later than this, it was deleted there, which says nothing of its copy.
const SLOW_SYNC_MS = HOUR_MS / 2;
const NEXT_SYNC_MS = DAY_MS;

/** Tells a copy from a move, for the mail of one look: a copy is also still where it was last seen. */
export class Copies {
  readonly doubts: Doubt[] = [];
  /** For the Spam folders that this look has asked to have brought up to date, whether they were. */
  readonly #checked = new Map<string, boolean>();

  constructor(
    private readonly context: Context,
    private readonly across: readonly Census[],
  ) {}

  /** The header keys of the mail that only seems to have gone into Spam or come out of it. */
  async among(mails: readonly KnownMail[]): Promise<Set<number>> {
    const { mailbox, clock } = this.context;
    const crossed = mails.filter(
      ({ record, message }) => hasCrossed(record, message) && !undoesDrag(record, message, clock.now()),
    );
    const lastPlaceOf = ({ record, message }: KnownMail): string =>
      record.folderId || (heldBy(this.across, message)?.id ?? "");
    const keys = new Set<number>();
    for (const [folderId, group] of Map.groupBy(crossed, lastPlaceOf)) {
      const folder = await mailbox.folder(folderId);
      const messages = group.map(({ message }) => message);
      if (!folder || (folder.role === "junk") === messages.some(isInJunk)) continue;
      let found = await findLike(mailbox, folder, messages);
      if (found.length > 0 && folder.role === "junk" && !this.#checked.has(folderId)) {
        this.#checked.set(folderId, await mailbox.checkQuietly(folder));
        found = await findLike(mailbox, folder, messages);
      }
      const fingerprints = new Set(group.map(({ fingerprint }) => fingerprint));
      const areSame = await Promise.all(found.map((message) => this.#isAmong(message, fingerprints)));
      for (const { headerKey } of found.filter((_, index) => areSame[index])) keys.add(headerKey);
      const until = clock.now() + (this.#checked.get(folderId) ? SLOW_SYNC_MS : NEXT_SYNC_MS);
      for (const {
        headerKey,
        headerMessageId,
        date,
        folder: { id },
      } of messages.filter((message) => keys.has(message.headerKey)))
        this.doubts.push({ headerKey, headerMessageId, date, folderId: id, lastSeenIn: folderId, until });
    }
    return keys;
  }

  /**
   * Spam is often sent twice under one Message-ID, and a listing can outlive its message, which then has no content.
   * What cannot be read for another reason may be the same message.
   */
  #isAmong(message: Message, fingerprints: ReadonlySet<string>): Promise<boolean> {
    return this.context.mailbox.read(message).then(
      (content) => content !== undefined && fingerprints.has(content.fingerprint),
      (error: unknown) => !(error instanceof NoContent),
    );
  }
}
