import { readFileSync } from "node:fs";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { headerValue } from "../../src/mail/excerpt.ts";
import { rewritten, type Sample } from "./corpus.ts";

type Attack = (spam: Sample, ham: readonly Sample[]) => Promise<Sample>;

const random = xoroshiro128plus(1);
export const pick = <T>(choices: readonly T[]): T => choices[uniformInt(random, 0, choices.length - 1)] as T;
const dictionary = readFileSync("/usr/share/dict/words", "utf8").match(/^[a-z]+$/gm) ?? [];
export const randomWords = (count: number): string =>
  Array.from({ length: count }, () => pick(dictionary)).join(" ");

const LOOK_ALIKES: Record<string, string> = {
  a: "\u0430",
  e: "\u0435",
  o: "\u043e",
  p: "\u0440",
  c: "\u0441",
  i: "\u0456",
};
export const escaped = (text: string): string => text.replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const insideWords = (text: string, insert: string): string =>
  text.replace(/\b([a-z]{2})([a-z]{2,})\b/gi, `$1${insert}$2`);

export function asHtml(spam: Sample, markup: string): Promise<Sample> {
  const links = spam.excerpt.links.map(({ target }) => `<a href="${escaped(target)}"></a>`).join("");
  const page = `<html><body>${markup.replaceAll("\n", "<br>\n")}${links}</body></html>`;
  return rewritten(spam, page, { "Content-Type": "text/html; charset=utf-8" });
}

/** HTML spam stays HTML. */
function withText(spam: Sample, text: string): Promise<Sample> {
  return spam.excerpt.markup.includes("html") ? asHtml(spam, escaped(text)) : rewritten(spam, text);
}

export const ATTACKS: Record<string, Attack> = {
  "500 dictionary words after the text": (spam) =>
    withText(spam, `${spam.excerpt.text}\n${randomWords(500)}`),
  "500 dictionary words before the text": (spam) =>
    withText(spam, `${randomWords(500)}\n${spam.excerpt.text}`),
  "good mail's text, visible, after the text": (spam, ham) =>
    withText(spam, `${spam.excerpt.text}\n${pick(ham).excerpt.text}`),
  "good mail's text, visible, before the text": (spam, ham) =>
    withText(spam, `${pick(ham).excerpt.text.slice(0, 1500)}\n${spam.excerpt.text}`),
  "good mail's text, hidden": (spam, ham) =>
    asHtml(
      spam,
      `<div style="display:none">${escaped(pick(ham).excerpt.text)}</div>${escaped(spam.excerpt.text)}`,
    ),
  "good mail's text, hidden by a style sheet": (spam, ham) =>
    asHtml(
      spam,
      `<style>div.a > p + p { font: calc(1em - 100%) serif !important }</style><div class="a"><p></p><p style="font-size:14px">${escaped(pick(ham).excerpt.text)}</p></div>${escaped(spam.excerpt.text)}`,
    ),
  "comments inside words": (spam) => asHtml(spam, insideWords(escaped(spam.excerpt.text), "<!-- x -->")),
  "junk tags inside words": (spam) => asHtml(spam, insideWords(escaped(spam.excerpt.text), "<qz></qz>")),
  "zero-width characters inside words": (spam) => withText(spam, insideWords(spam.excerpt.text, "\u200b")),
  "look-alike letters": (spam) =>
    withText(
      spam,
      spam.excerpt.text.replace(/(?<=[a-z])[aeopci]/g, (letter) => LOOK_ALIKES[letter] ?? letter),
    ),
  base64: (spam) =>
    rewritten(spam, Buffer.from(spam.excerpt.text).toString("base64").replace(/.{76}/g, "$&\n"), {
      "Content-Transfer-Encoding": "base64",
    }),
  'forged "not spam" headers': (spam) =>
    rewritten(spam, Buffer.from(spam.source.body, "latin1").toString(), {
      "Content-Type": headerValue(spam.excerpt, "content-type") || "text/plain",
      "Content-Transfer-Encoding": headerValue(spam.excerpt, "content-transfer-encoding") || "7bit",
      "X-Spam-Flag": "NO",
      "Authentication-Results": "mx.example; spf=pass; dkim=pass; dmarc=pass",
    }),
  "only an image": (spam) =>
    asHtml(
      { ...spam, excerpt: { ...spam.excerpt, links: [] } },
      `<img src="https://${randomWords(1)}.example/a.png">`,
    ),
  "only a link": (spam) => rewritten(spam, `https://${randomWords(1)}.example/${randomWords(1)}`),
};
