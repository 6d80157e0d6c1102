import { isTraversal, parse, type Selector, SelectorType } from "css-what";
import { remembering } from "../remembering.ts";

/** One selector of a list. */
export interface ParsedSelector {
  tokens: Selector[];
  specificity: number;
  /** `#id`, `.class` or a tag that every match must have, else `*`. */
  key: string;
  /** Every element with the key matches. */
  isKeyAlone: boolean;
}

/** css-select knows these from jQuery. A browser does not, and drops the whole rule. */
const NOT_CSS =
  /:(?:i?contains|parent|header|button|input|text|checkbox|file|password|radio|reset|image|submit|selected|matches)(?![\w-])|!=|</i;
const COMMENTS = /\/\*[\s\S]*?(?:\*\/|$)/g;
const MAX_SELECTOR_LENGTH = 5000;
const ID = 1e6;
const CLASS = 1e3;

export const parseSelectors = remembering((written): readonly ParsedSelector[] => {
  const list = written.replace(COMMENTS, "");
  if (list.length > MAX_SELECTOR_LENGTH || NOT_CSS.test(list)) return [];
  try {
    return parse(list).map((tokens) => {
      const key = keyOf(tokens);
      const isKeyAlone = tokens.length === 1 && (key !== "*" || list.trim() === "*");
      return { tokens, specificity: specificityOf(tokens), key, isKeyAlone };
    });
  } catch {
    return [];
  }
});

/** The parser writes `#id` and `.class` as attributes whose case matters only outside quirks mode. */
function shorthandOf(token: Selector): string | undefined {
  if (token.type !== SelectorType.Attribute || token.ignoreCase !== "quirks") return undefined;
  return (token.name === "id" ? "#" : ".") + token.value;
}

function specificityOf(tokens: readonly Selector[]): number {
  return tokens.reduce((sum, token) => sum + weightOf(token), 0);
}

function weightOf(token: Selector): number {
  if (token.type === SelectorType.Tag) return 1;
  if (token.type === SelectorType.Attribute) return shorthandOf(token)?.startsWith("#") ? ID : CLASS;
  if (token.type !== SelectorType.Pseudo || token.name === "where") return 0;
  return Array.isArray(token.data) ? Math.max(...token.data.map(specificityOf)) : CLASS;
}

function keyOf(tokens: readonly Selector[]): string {
  const subject = tokens.slice(tokens.findLastIndex(isTraversal) + 1);
  const tag = subject.find((token) => token.type === SelectorType.Tag);
  return subject.map(shorthandOf).find(Boolean) ?? tag?.name ?? "*";
}
