import { escape as escapeHtml } from "es-toolkit";
import { type Body, bodyOfText, type Excerpt } from "./excerpt.ts";
import { decodeFields, splitFields } from "./headers.ts";
import { readHtml } from "./html/read-html.ts";
import { MAX_HEADER_BYTES, MAX_TEXT_LENGTH } from "./limits.ts";
import { chooseLinks, linksInText } from "./links.ts";
import { readContent, type ShownText } from "./mime/content.ts";
import { readOrigin } from "./origin.ts";
import type { Source } from "./source.ts";
import { TextBuffer } from "./text-buffer.ts";

export async function readExcerpt(source: Source): Promise<Excerpt> {
  const { texts, attachments, charset, faults } = await readContent(source);
  if (source.head.length > MAX_HEADER_BYTES) faults.push("oversize");
  const fields = splitFields(source.head, charset);
  const body = texts.some(({ isHtml }) => isHtml) ? readHtml(asOnePage(texts)) : readPlainTexts(texts);
  return {
    ...readOrigin(fields),
    ...body,
    headers: decodeFields(fields),
    markup: [...new Set([...faults, ...body.markup])],
    attachments,
  };
}

/** Thunderbird shows all the parts in one page, so one part's styles govern the others. */
function asOnePage(texts: readonly ShownText[]): string {
  return texts.map(({ isHtml, text }) => (isHtml ? text : `<div>${escapeHtml(text)}</div>`)).join("\n");
}

function readPlainTexts(texts: readonly ShownText[]): Body {
  const visible = new TextBuffer(MAX_TEXT_LENGTH);
  for (const { text } of texts) visible.add(`${text}\n`);
  const text = visible.toString();
  return { ...bodyOfText(text), links: chooseLinks(linksInText(text)) };
}
