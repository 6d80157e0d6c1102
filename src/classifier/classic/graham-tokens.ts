import type { Excerpt } from "../../mail/excerpt.ts";

const TOKEN = /(?:[\p{L}\p{M}\p{N}'$!-]|(?<=\d)[.,](?=\d))+/gu;
// These are among the excerpt's links, where they get their context.
const WRITTEN_URL = /\b(?:https?:\/\/|www\.)\S+/gi;
const CONTEXTS = new Map(["To", "From", "Subject", "Return-Path"].map((name) => [name.toLowerCase(), name]));
const CONTEXT_MARK = "*";

/** Every occurrence of every token in the headers, text and markup, with its case kept. */
export function grahamTokens({ headers, text, hidden, markup, links, attachments }: Excerpt): string[] {
  const tokens: string[] = [];
  const add = (source: string, context?: string): void => {
    for (const token of source.normalize().match(TOKEN) ?? [])
      tokens.push(context ? context + CONTEXT_MARK + token : token);
  };
  for (const [name, value] of headers) {
    const context = CONTEXTS.get(name.toLowerCase());
    add(context ? value : `${name} ${value}`, context);
  }
  add(text.replace(WRITTEN_URL, " "));
  add(hidden);
  for (const fact of markup) add(fact);
  for (const { target } of links) add(target, "Url");
  for (const { name, type } of attachments) add(`${name} ${type}`);
  return tokens;
}

/** The token without its context, with one `!` or none, and with fewer capitals, in every combination. */
export function plainerForms(token: string): string[] {
  const context = token.slice(0, token.indexOf(CONTEXT_MARK) + 1);
  const written = token.slice(context.length);
  const word = written.replace(/(?<!!)!+$/, "");
  const ending = written.slice(word.length);
  const cases = [word, word.slice(0, 1) + word.slice(1).toLowerCase(), word.toLowerCase()];
  const forms = new Set<string>();
  for (const prefix of [context, ""]) {
    for (const suffix of [ending, ending.slice(0, 1), ""]) {
      for (const spelling of cases) forms.add(prefix + spelling + suffix);
    }
  }
  forms.delete(token);
  return [...forms];
}
