import { delay } from "es-toolkit";

/** Waits for folders to catch up with what was done in them. */
export class Settling {
  readonly #waits = new Map<string, Promise<unknown>>();
  readonly #listeners = new Set<(folderId: string) => void>();

  noteChange(folderId: string): void {
    for (const listener of this.#listeners) listener(folderId);
  }

  /** Ends at the folder's first change after `earliestMs`, or at `latestMs`. */
  async untilChange(folderId: string, earliestMs: number, latestMs: number): Promise<void> {
    await delay(earliestMs);
    if (latestMs <= earliestMs) return;
    const { promise, resolve } = Promise.withResolvers<void>();
    const listener = (changed: string): unknown => changed === folderId && resolve();
    this.#listeners.add(listener);
    await Promise.race([promise, delay(latestMs - earliestMs)]);
    this.#listeners.delete(listener);
  }

  /** The folder is unsettled until `untilChange` would end. */
  expect(folderId: string, earliestMs: number, latestMs = earliestMs): void {
    this.#waits.set(
      folderId,
      Promise.all([this.#waits.get(folderId), this.untilChange(folderId, earliestMs, latestMs)]),
    );
  }

  async untilSettled(folderId: string): Promise<void> {
    for (let wait = this.#waits.get(folderId); wait; wait = this.#waits.get(folderId)) {
      await wait;
      if (this.#waits.get(folderId) === wait) this.#waits.delete(folderId);
    }
  }
}
