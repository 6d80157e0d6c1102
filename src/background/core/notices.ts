import pLimit from "p-limit";
import type { Notices } from "../../storage/schema.ts";
import { DAY_MS, MINUTE_MS } from "../../time.ts";
import type { Context } from "./context.ts";

/** A filter that has marked nothing for this long has probably been switched off. */
const BUILT_IN_QUIET_MS = 14 * DAY_MS;

/** Keeps what decides the advice on the Overview. */
export class NoticeBoard {
  readonly #oneAtATime = pLimit(1);
  #notices: Promise<Notices> | undefined;

  constructor(private readonly context: Pick<Context, "store" | "clock">) {}

  async current(): Promise<Notices> {
    const { builtIn, isWelcomed } = await this.#stored();
    const isAtWork = builtIn && builtIn.at > this.context.clock.now() - BUILT_IN_QUIET_MS;
    return { isWelcomed, builtIn: isAtWork ? builtIn : undefined };
  }

  change(change: Notices): Promise<void> {
    return this.#oneAtATime(async () => {
      const changed = { ...(await this.#stored()), ...change };
      await this.context.store.setState("notices", changed);
      this.#notices = Promise.resolve(changed);
    });
  }

  async noteBuiltInMark(accountId: string): Promise<void> {
    const [{ builtIn }, at] = [await this.#stored(), this.context.clock.now()];
    if (builtIn?.accountId !== accountId || builtIn.at < at - MINUTE_MS)
      await this.change({ builtIn: { at, accountId } });
  }

  #stored(): Promise<Notices> {
    this.#notices ??= this.context.store.getState("notices").then((notices) => notices ?? {});
    return this.#notices;
  }
}
