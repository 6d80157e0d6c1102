import type { Doubt } from "../../storage/schema.ts";
import { DAY_MS, MINUTE_MS } from "../../time.ts";
import type { Context } from "../core/context.ts";
import { findLike } from "../core/finding.ts";
import type { KnownMail } from "../core/reading.ts";
import type { Message } from "../thunderbird/port.ts";
import { hasCrossed, isInJunk } from "../workflow/places.ts";
import { undoesDrag } from "../workflow/sighted.ts";
import type { Census } from "./census.ts";
import { heldBy } from "./censuses.ts";

// If a message leaves its last folder later than this, it was deleted there, which says nothing of its copy.
const SLOW_SYNC_MS = MINUTE_MS;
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
      for (const message of found)
        if (await this.#isAmong(message, fingerprints)) keys.add(message.headerKey);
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

  /** Spam is often sent twice under one Message-ID. What cannot be read may be the same message. */
  async #isAmong(message: Message, fingerprints: ReadonlySet<string>): Promise<boolean> {
    const { store, mailbox } = this.context;
    const [records = []] = await store.records.likely([message]);
    if (records.every(({ fingerprint }) => fingerprints.has(fingerprint)) && records.length < 2) return true;
    return mailbox.read(message).then(
      (content) => content !== undefined && fingerprints.has(content.fingerprint),
      () => true,
    );
  }
}
