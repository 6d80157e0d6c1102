import type { Problem } from "../../storage/schema.ts";
import type { Store } from "../../storage/store.ts";
import type { Clock } from "./context.ts";

const MAX_PROBLEMS = 20;

/** Kept in memory as well, so that a failing database can itself be reported. */
export class Problems {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    public all: Problem[],
  ) {}

  has(kind: Problem["kind"]): boolean {
    return this.all.some((problem) => problem.kind === kind);
  }

  report(kind: Problem["kind"], place: string, error: unknown): Promise<void> {
    console.error(error);
    const detail = error instanceof Error ? error.message : String(error);
    const problem = { kind, place, detail, at: this.clock.now() };
    return this.#save([problem, ...this.#without(kind, place)].slice(0, MAX_PROBLEMS));
  }

  /** With no place, resolves every problem of the kind. */
  async resolve(kind: Problem["kind"], place?: string): Promise<void> {
    const others = this.#without(kind, place);
    if (others.length < this.all.length) await this.#save(others);
  }

  dismiss(): Promise<void> {
    return this.#save([]);
  }

  #without(kind: Problem["kind"], place?: string): Problem[] {
    return this.all.filter((problem) => problem.kind !== kind || problem.place !== (place ?? problem.place));
  }

  async #save(problems: Problem[]): Promise<void> {
    this.all = problems;
    await this.store.setState("problems", problems).catch(console.error);
  }
}
