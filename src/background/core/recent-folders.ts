import { MINUTE_MS } from "../../time.ts";
import type { Folder } from "../thunderbird/port.ts";
import type { Clock } from "./context.ts";

/** The folders that changed in the last minute, which is where mail that has gone missing is looked for. */
export class RecentFolders {
  readonly #changes = new Map<string, { folder: Folder; at: number }>();

  constructor(private readonly clock: Clock) {}

  add(folder: Folder): void {
    this.#changes.set(folder.id, { folder, at: this.clock.now() });
  }

  all(): Folder[] {
    const since = this.clock.now() - MINUTE_MS;
    return [...this.#changes.values()].filter(({ at }) => at > since).map(({ folder }) => folder);
  }
}
