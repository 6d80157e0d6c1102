import pLimit from "p-limit";
import type { Doubt } from "../../storage/schema.ts";
import type { Context } from "../core/context.ts";
import { findLike } from "../core/finding.ts";

/** Mail that was taken for a copy because its last folder still listed it, which may only have been out of date. */
export class Doubts {
  readonly #oneAtATime = pLimit(1);
  #all: Doubt[] | undefined;

  constructor(private readonly context: Context) {}

  async add(doubts: readonly Doubt[]): Promise<void> {
    if (doubts.length > 0)
      await this.#oneAtATime(async () => this.#save([...(await this.#current()), ...doubts]));
  }

  /** Hands over those that have since left their last folder, in this one or else in any, and then forgets them. */
  resolve(lastFolderId: string | undefined, onMoved: (doubts: Doubt[]) => Promise<void>): Promise<void> {
    const { mailbox } = this.context;
    return this.#oneAtATime(async () => {
      const due = (await this.#current()).filter(
        ({ lastSeenIn }) => lastSeenIn === (lastFolderId ?? lastSeenIn),
      );
      for (const [id, group] of Map.groupBy(due, ({ lastSeenIn }) => lastSeenIn)) {
        const folder = await mailbox.folder(id);
        const listed = new Set(
          (folder ? await findLike(mailbox, folder, group) : []).map(({ headerKey }) => headerKey),
        );
        const moved = group.filter(({ headerKey }) => !listed.has(headerKey));
        if (moved.length === 0) continue;
        await onMoved(moved);
        await this.#save((await this.#current()).filter((doubt) => !moved.includes(doubt)));
      }
    });
  }

  async #current(): Promise<Doubt[]> {
    const { store, clock } = this.context;
    this.#all ??= (await store.getState("doubts")) ?? [];
    return this.#all.filter(({ until }) => until > clock.now());
  }

  async #save(doubts: Doubt[]): Promise<void> {
    this.#all = doubts;
    await this.context.store.setState("doubts", doubts);
  }
}
