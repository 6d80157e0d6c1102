import { decodeWords } from "postal-mime";
import type { Body, Excerpt, Header } from "./excerpt.ts";
import { readHtml } from "./html.ts";
import {
  MAX_ATTACHMENTS,
  MAX_HEADER_LENGTH,
  MAX_HEADERS,
  MAX_LINKS,
  MAX_NAME_LENGTH,
  MAX_TEXT_LENGTH,
} from "./limits.ts";
import { parseMime } from "./mime.ts";
import type { Source } from "./source.ts";
import { TextBuffer } from "./text-buffer.ts";

const URL_IN_TEXT = /\b(?:https?:\/\/|www\.)[^\s<>"')\]]+/gi;
// Filler headers must not push these out of the excerpt.
const KEY_HEADERS = new Set(["from", "to", "subject"]);

export async function readExcerpt(source: Source): Promise<Excerpt> {
  const { email, faults } = await parseMime(source);
  // Thunderbird shows the HTML where there is a choice.
  const body = email.html ? readHtml(email.html) : readPlainText(email.text ?? "");
  const writtenLinks = (body.text.match(URL_IN_TEXT) ?? []).map((url) => ({
    target: url.slice(0, MAX_NAME_LENGTH),
    text: "",
  }));
  return {
    ...body,
    headers: email.headers
      .filter(({ key }, index) => index < MAX_HEADERS || KEY_HEADERS.has(key))
      .slice(0, MAX_HEADERS + KEY_HEADERS.size)
      .map(({ originalKey, value }): Header => [originalKey.slice(0, MAX_NAME_LENGTH), readHeader(value)]),
    links: [...body.links, ...writtenLinks].slice(0, MAX_LINKS),
    markup: [...faults, ...body.markup],
    attachments: email.attachments.slice(0, MAX_ATTACHMENTS).map(({ filename, mimeType }) => ({
      name: (filename ?? "").slice(-MAX_NAME_LENGTH),
      type: mimeType.slice(0, MAX_NAME_LENGTH),
    })),
  };
}

function readHeader(value: string): string {
  return (value.includes("=?") ? decodeWords(value) : value)
    .replace(/\s\s+/g, " ")
    .slice(0, MAX_HEADER_LENGTH);
}

function readPlainText(text: string): Body {
  const visible = new TextBuffer(MAX_TEXT_LENGTH);
  visible.add(text);
  return { text: visible.toString(), hidden: "", links: [], markup: [], disguises: [] };
}
