import {
  APPEARANCE_STEP,
  BLOCK_DISPLAY,
  HIDDEN,
  REMOVED,
  REVERSED,
  TABLE_DISPLAY,
} from "../../kernel/reading/codes.ts";
import { type Appearance, PAGE_APPEARANCE, styled } from "./appearance.ts";
import { parseDeclarations } from "./declarations.ts";

const MAX_REMEMBERED_LENGTH = 300_000;

/** Numbers appearances for the kernel. Equal ones share a number, so that what was worked out from one serves again. */
export class Appearances {
  static readonly PAGE = 0;
  readonly #all: Appearance[] = [PAGE_APPEARANCE];
  readonly #byLook = new Map([[lookOf(PAGE_APPEARANCE), Appearances.PAGE]]);
  readonly #byCause = new Map<string, number>();
  #length = 0;

  get isFull(): boolean {
    return this.#length > MAX_REMEMBERED_LENGTH;
  }

  styled(parent: number, display: number, declarations: string): number {
    const cause = `${parent} ${display} ${declarations}`;
    let number = this.#byCause.get(cause);
    if (number === undefined) {
      const from = this.#all[Math.floor(parent / APPEARANCE_STEP)] as Appearance;
      const name = display === TABLE_DISPLAY ? "table" : display === BLOCK_DISPLAY ? "block" : "inline";
      number = this.#numberOf(styled(from, name, parseDeclarations(declarations)));
      this.#byCause.set(cause, number);
      this.#length += cause.length;
    }
    return number;
  }

  #numberOf(appearance: Appearance): number {
    const { hidden, removed, reversed, variables } = appearance;
    const look = variables === PAGE_APPEARANCE.variables ? lookOf(appearance) : `${this.#all.length}`;
    let number = this.#byLook.get(look);
    if (number === undefined) {
      const flags = (hidden ? HIDDEN : 0) | (removed ? REMOVED : 0) | (reversed ? REVERSED : 0);
      number = (this.#all.push(appearance) - 1) * APPEARANCE_STEP + flags;
      this.#byLook.set(look, number);
    }
    return number;
  }
}

function lookOf({ variables: _, ...look }: Appearance): string {
  return JSON.stringify(look);
}
