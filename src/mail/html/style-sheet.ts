import { compile, type Options } from "css-select";
import type { Selector } from "css-what";
import { BY_KEY_ALONE } from "../../kernel/reading/codes.ts";
import type { Pointer } from "../kernel.ts";
import type { ReadingKernel } from "../reading-kernel.ts";
import { holdsOnScreen } from "./media.ts";
import { type Element, Elements } from "./nodes.ts";
import { parseSelectors } from "./selectors.ts";
import { MATH } from "./values.ts";

const STEPS_OF_A_SUM = 30;
/** So many characters of declarations cost a step to apply. */
const STEP_LENGTH = 15;
const AT_RULE = /^@([\w-]*)(.*)$/s;

/** Parses and matches the selectors of the rules that the kernel finds in one page. */
export class StyleSheet {
  readonly #selectors: Selector[][] = [];
  /** Compiled when an element first has the key, since many rules match nothing. */
  readonly #compiled: ((element: Element) => boolean)[] = [];
  readonly #elements: Elements;
  #options: Options<Element, Element> | undefined;

  constructor(private readonly kernel: ReadingKernel) {
    this.#elements = new Elements(kernel);
  }

  addRule(selectors: Pointer, declarations: Pointer): void {
    const { kernel } = this;
    const lines = kernel.receive(declarations);
    const sums = lines.split(MATH).length + lines.split("var(").length - 2;
    const steps = Math.ceil(lines.length / STEP_LENGTH) + sums * STEPS_OF_A_SUM;
    for (const { tokens, key, specificity, isKeyAlone } of parseSelectors(kernel.receive(selectors))) {
      const selector = isKeyAlone ? BY_KEY_ALONE : this.#selectors.push(tokens) - 1;
      kernel.exports.addSelector(kernel.send(key), selector, specificity, declarations, steps);
    }
  }

  matches(selector: number, element: Pointer): boolean {
    try {
      this.#options ??= this.#makeOptions();
      // The library reorders the tokens, which other pages share.
      this.#compiled[selector] ??= compile([[...(this.#selectors[selector] as Selector[])]], this.#options);
      return this.#compiled[selector](this.#elements.at(element) as Element);
    } catch {
      // Pseudo-elements, states such as :focus, and whatever comes after the last step.
      this.#compiled[selector] = () => false;
      return false;
    }
  }

  #makeOptions(): Options<Element, Element> {
    return {
      quirksMode: true,
      relativeSelector: false,
      pseudos: { empty: (element) => this.#elements.isEmpty(element) },
      adapter: this.#elements.adapter(() => {
        if (!this.kernel.exports.spendStep()) throw new RangeError("too many steps");
      }),
    };
  }
}

export function conditionHolds(atRule: string): boolean {
  const [, name, condition = ""] = AT_RULE.exec(atRule) ?? [];
  if (name === "media") return holdsOnScreen(condition);
  // Mail asks for a vendor's own properties to tell that vendor's program from the rest.
  return name === "layer" || (name === "supports" && !/\bnot\b|-(?:webkit|ms)-/.test(condition));
}
