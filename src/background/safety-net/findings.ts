import { uniqBy } from "es-toolkit";
import pLimit from "p-limit";
import type { Finding, SafetyNetState } from "../../storage/schema.ts";
import { DAY_MS } from "../../time.ts";
import type { Context } from "../core/context.ts";

/** Providers empty Spam after this long, and what the user has passed over for as long they do not care about. */
export const OFFERED_MS = 31 * DAY_MS;
/** Of each kind. More than this is a job for Sort. */
const MAX_FINDINGS = 1000;

type Key = Pick<Finding, "folderId" | "fingerprint">;

const keyOf = ({ folderId, fingerprint }: Key): string => `${folderId} ${fingerprint}`;

/** The stored findings. One stays after its answer, so that Undo brings it back. */
export class Findings {
  readonly #oneAtATime = pLimit(1);
  #state: SafetyNetState | undefined;

  constructor(private readonly context: Context) {}

  async state(): Promise<SafetyNetState> {
    const stored = this.#state ?? (await this.context.store.getState("safetyNet"));
    this.#state ??= stored ?? { findings: [], surveyed: [], goodAnswers: 0 };
    return this.#state;
  }

  async recent(): Promise<Finding[]> {
    const since = this.context.clock.now() - OFFERED_MS;
    return (await this.state()).findings.filter(({ foundAt }) => foundAt > since);
  }

  change(change: (state: SafetyNetState) => Partial<SafetyNetState>): Promise<void> {
    return this.#oneAtATime(async () => {
      const state = { ...(await this.state()), findings: await this.recent() };
      const changed = { ...state, ...change(state) };
      await this.context.store.setState("safetyNet", changed);
      this.#state = changed;
    });
  }

  /** What was found before stays as it is, declined or not. */
  async add(found: readonly Finding[]): Promise<void> {
    const known = new Set((await this.recent()).map(keyOf));
    if (found.every((finding) => known.has(keyOf(finding)))) return;
    await this.change(({ findings }) => {
      const kinds = Map.groupBy(uniqBy([...findings, ...found], keyOf), ({ looksLike }) => looksLike);
      const newest = (all: Finding[]): Finding[] =>
        all.sort((a, b) => b.date - a.date).slice(0, MAX_FINDINGS);
      return { findings: [...kinds.values()].flatMap(newest) };
    });
  }

  async remove(wrong: readonly Key[]): Promise<void> {
    const keys = new Set(wrong.map(keyOf));
    const stays = (finding: Finding): boolean => !keys.has(keyOf(finding));
    if (!(await this.recent()).every(stays))
      await this.change(({ findings }) => ({ findings: findings.filter(stays) }));
  }

  setDeclined(chosen: readonly Key[], isDeclined: boolean): Promise<void> {
    const keys = new Set(chosen.map(keyOf));
    return this.change(({ findings }) => ({
      findings: findings.map((finding) => (keys.has(keyOf(finding)) ? { ...finding, isDeclined } : finding)),
    }));
  }
}
