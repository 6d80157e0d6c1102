import { compile, type Options } from "css-select";
import type { CssNode, List } from "css-tree";
import parse from "css-tree/parser";
import { sumBy } from "es-toolkit";
import { MAX_SELECTOR_STEPS, MAX_STYLE_LENGTH } from "../limits.ts";
import { type Declaration, relevantIn } from "./declarations.ts";
import { holdsOnScreen } from "./media.ts";
import { ADAPTER, type Element, isElement, type Node, textIn } from "./nodes.ts";
import { type ParsedSelector, parseSelectors } from "./selectors.ts";
import { UNSEEN_TAGS } from "./tags.ts";
import { MATH } from "./values.ts";

export interface Rule extends ParsedSelector {
  /** Its place among all the page's rules. */
  order: number;
  declarations: Declaration[];
  /** What it costs to apply them. */
  steps: number;
  /** Compiled when an element first has its key, since most rules of a template match nothing. */
  matches?: (element: Element) => boolean;
}

const STEPS_OF_A_SUM = 30;
const NO_RULES: readonly Rule[] = [];

/** The rules of a page's style elements that hold on screen. */
export class StyleSheet {
  /** Some of the rules were left out, so text may have been taken for visible that is not. */
  isOversize = false;
  readonly #rulesByKey = new Map<string, Rule[]>();
  #count = 0;
  #steps = 0;
  readonly #options: Options<Node, Element> = {
    quirksMode: true,
    relativeSelector: false,
    adapter: {
      ...ADAPTER,
      // Every step of a search passes through here.
      isTag: (node): node is Element => {
        this.#step();
        return isElement(node);
      },
    },
  };

  constructor(styleElements: readonly Element[]) {
    let room = MAX_STYLE_LENGTH;
    for (const element of styleElements) {
      const css = isInForce(element) ? textIn(element) : "";
      this.isOversize ||= css.length > room;
      const sheet = parse(css.slice(0, room), {
        parseValue: false,
        parseRulePrelude: false,
        parseAtrulePrelude: false,
      });
      if (sheet.type === "StyleSheet") this.#addRules(sheet.children);
      room = Math.max(0, room - css.length);
    }
  }

  /** Weakest first. */
  rulesFor(element: Element): readonly Rule[] {
    if (this.#count === 0 || this.#steps > MAX_SELECTOR_STEPS) return NO_RULES;
    const { id, class: classes } = element.attributes;
    const keys = ["*", element.name];
    if (id) keys.push(`#${id.toLowerCase()}`);
    if (classes) for (const name of classes.toLowerCase().split(/\s+/)) keys.push(`.${name}`);
    const rules: Rule[] = [];
    for (const key of keys)
      for (const rule of this.#rulesByKey.get(key) ?? NO_RULES) {
        if (this.#steps > MAX_SELECTOR_STEPS) return NO_RULES;
        if (this.#matches(rule, element)) rules.push(rule);
      }
    return rules.sort((a, b) => a.specificity - b.specificity || a.order - b.order);
  }

  #matches(rule: Rule, element: Element): boolean {
    try {
      this.#step(rule.steps);
      rule.matches ??= compile([rule.tokens], this.#options);
      return rule.matches(element);
    } catch {
      // Pseudo-elements, states such as :focus, and whatever comes after the last step.
      rule.matches = () => false;
      return false;
    }
  }

  #step(count = 1): void {
    this.#steps += count;
    if (this.#steps <= MAX_SELECTOR_STEPS) return;
    this.isOversize = true;
    throw new RangeError("too many steps");
  }

  #addRules(nodes: List<CssNode>): void {
    nodes.forEach((node) => {
      if (node.type !== "Rule" && node.type !== "Atrule") return;
      const prelude =
        node.prelude?.type === "Raw" ? node.prelude.value.replace(/\/\*[\s\S]*?(?:\*\/|$)/g, "") : "";
      if (node.type === "Rule") this.#addRule(prelude, relevantIn(node.block.children));
      else if (node.block && conditionHolds(node.name.toLowerCase(), prelude))
        this.#addRules(node.block.children);
    });
  }

  #addRule(selectors: string, declarations: Declaration[]): void {
    if (declarations.length === 0) return;
    const steps = sumBy(declarations, ({ value }) =>
      MATH.test(value) || value.includes("var(") ? STEPS_OF_A_SUM : 1,
    );
    for (const selector of parseSelectors(selectors)) {
      const rules = this.#rulesByKey.get(selector.key) ?? [];
      rules.push({ ...selector, order: this.#count++, declarations, steps });
      this.#rulesByKey.set(selector.key, rules);
    }
  }
}

function isInForce({ attributes: { type, media = "" }, parent }: Element): boolean {
  for (let outer = parent; outer; outer = outer.parent) if (UNSEEN_TAGS.has(outer.name)) return false;
  return (!type || type.toLowerCase() === "text/css") && holdsOnScreen(media);
}

function conditionHolds(atRule: string, condition: string): boolean {
  if (atRule === "media") return holdsOnScreen(condition);
  // Mail asks for a vendor's own properties to tell that vendor's program from the rest.
  return atRule === "layer" || (atRule === "supports" && !/\bnot\b|-(?:webkit|ms)-/i.test(condition));
}
