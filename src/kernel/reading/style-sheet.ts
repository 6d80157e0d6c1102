import { MAX_SELECTOR_STEPS, MAX_STYLE_LENGTH } from "../../mail/limits";
import { codeAt, hasAt, isSpace, lowerSlice } from "../text";
import { AT, BACKSLASH, CLOSE_CURLY, COMMA, DOT, HASH, OPEN_CURLY, SEMICOLON } from "./characters";
import { BY_KEY_ALONE } from "./codes";
import { findStop, isInName, plainly, skipBlanks } from "./css-scanner";
import { declarationsIn } from "./declarations";
import { addRule, conditionHolds, matches } from "./host";
import { Element, Text } from "./nodes";
import { UNSEEN } from "./tags";

const MAX_NESTED_CONDITIONS = 20;

export class Rule {
  /** Its place among all the page's rules. */
  order: i32 = 0;

  constructor(
    /** The number by which the host knows it. */
    readonly selector: i32,
    readonly specificity: i32,
    readonly declarations: string,
    /** What it costs to apply them. */
    readonly steps: i32,
  ) {}
}

/** The rules of a page's style elements that hold on screen. */
export class StyleSheet {
  /** Some of the rules were left out, so text may have been taken for visible that is not. */
  isOversize: bool = false;
  /** Has an entry for each `#id` and `.class` in the page, and for each other key of a rule. */
  private rulesByKey: Map<string, Rule[] | null> = new Map();
  private found: Rule[] = [];
  private count: i32 = 0;
  private steps: i32 = 0;

  read(html: string, elements: Element[]): void {
    const sources = elements.filter((element: Element): bool => isSheetInForce(element));
    for (let index = 0; sources.length > 0 && index < elements.length; index++)
      this.noteKeys(elements[index]);
    for (let index = 0, room = MAX_STYLE_LENGTH; index < sources.length; index++) {
      const text = sources[index].first as Text;
      const length = min(room, text.end - text.start);
      if (length < text.end - text.start) this.isOversize = true;
      this.readRules(html, text.start, text.start + length, 0);
      room -= length;
    }
  }

  /** `key` is the `#id`, `.class` or tag that every match must have, or else `*`. */
  add(writtenKey: string, rule: Rule): void {
    const key = lowerSlice(writtenKey, 0, writtenKey.length);
    const earlier = this.rulesWith(key);
    rule.order = this.count++;
    if (earlier) earlier.push(rule);
    else this.rulesByKey.set(key, [rule]);
  }

  /** Weakest first. The list is good until the next call. */
  rulesFor(element: Element): Rule[] {
    const found = this.found;
    found.length = 0;
    if (this.count === 0) return found;
    this.gather("*", element);
    this.gather(element.tag.name, element);
    const keys = element.keys;
    for (let index = 0; keys && index < keys.length; index++) this.gather(keys[index], element);
    if (this.steps > MAX_SELECTOR_STEPS) found.length = 0;
    return found.sort((a: Rule, b: Rule): i32 => a.specificity - b.specificity || a.order - b.order);
  }

  /** Says whether there were so many steps left. */
  spend(steps: i32): bool {
    if (this.steps <= MAX_SELECTOR_STEPS) this.steps += steps;
    if (this.steps > MAX_SELECTOR_STEPS) this.isOversize = true;
    return this.steps <= MAX_SELECTOR_STEPS;
  }

  private rulesWith(key: string): Rule[] | null {
    return this.rulesByKey.has(key) ? this.rulesByKey.get(key) : null;
  }

  private gather(key: string, element: Element): void {
    const rules = this.rulesWith(key);
    for (let index = 0; rules && index < rules.length && this.spend(rules[index].steps); index++) {
      const rule = rules[index];
      if (rule.selector === BY_KEY_ALONE || matches(rule.selector, element)) this.found.push(rule);
    }
  }

  private noteKeys(element: Element): void {
    const id = element.get("id");
    const classes = element.get("class");
    if (id.length + classes.length === 0) return;
    const keys: string[] = id.length > 0 ? [`#${lowerSlice(id, 0, id.length)}`] : [];
    for (let start = 0, end = 0; start < classes.length; start = ++end) {
      while (end < classes.length && !isSpace(codeAt(classes, end))) end++;
      if (end > start) keys.push(`.${lowerSlice(classes, start, end)}`);
    }
    for (let index = 0; index < keys.length; index++) this.rulesByKey.set(keys[index], null);
    element.keys = keys;
  }

  private readRules(css: string, start: i32, end: i32, depth: i32): void {
    for (let at = skipBlanks(css, start, end); at < end; at = skipBlanks(css, at, end)) {
      if (depth === 0 && (hasAt(css, at, "<!--") || hasAt(css, at, "-->"))) {
        at += hasAt(css, at, "-->") ? 3 : 4;
        continue;
      }
      const isAtRule = codeAt(css, at) === AT;
      const open = findStop(css, at, end, OPEN_CURLY, isAtRule ? SEMICOLON : -1);
      const hasBlock = open < end && codeAt(css, open) === OPEN_CURLY;
      const close = hasBlock ? findStop(css, open + 1, end, CLOSE_CURLY) : open;
      if (hasBlock && isAtRule) {
        if (depth < MAX_NESTED_CONDITIONS && conditionHolds(plainly(css, at, open)))
          this.readRules(css, open + 1, close, depth + 1);
      } else if (hasBlock && this.mayMatch(css, at, open)) {
        const declarations = declarationsIn(css, open + 1, close, true);
        if (declarations.length > 0) addRule(css.substring(at, open), declarations);
      }
      at = close + 1;
    }
  }

  /** Most rules of a template name a class that the page does not use, and need not be parsed. */
  private mayMatch(css: string, start: i32, end: i32): bool {
    for (let at = start; at < end; at++) {
      const comma = findStop(css, at, end, COMMA);
      if (this.hasAllKeys(css, at, comma)) return true;
      at = comma;
    }
    return false;
  }

  private hasAllKeys(css: string, start: i32, end: i32): bool {
    for (let at = findStop(css, start, end, DOT, HASH); at < end; at = findStop(css, at, end, DOT, HASH)) {
      const keyStart = at++;
      while (at < end && isInName(codeAt(css, at))) at++;
      const isEscaped = at < end && codeAt(css, at) === BACKSLASH;
      if (!isEscaped && !this.rulesByKey.has(lowerSlice(css, keyStart, at))) return false;
    }
    return true;
  }
}

function isSheetInForce(element: Element): bool {
  if (element.tag.name !== "style" || !element.first || !(element.first instanceof Text)) return false;
  let outer = element.parent;
  while (outer && !outer.tag.is(UNSEEN)) outer = outer.parent;
  if (outer) return false;
  const type = element.get("type");
  const media = element.get("media");
  if (type.length > 0 && lowerSlice(type, 0, type.length) !== "text/css") return false;
  return media.length === 0 || conditionHolds(`@media ${media}`);
}
