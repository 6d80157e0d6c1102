import { type Body, type Excerpt, excerptOfText } from "./excerpt.ts";
import { readHeaders } from "./headers.ts";
import { readHtml } from "./html.ts";
import { MAX_ATTACHMENTS, MAX_HEADER_BYTES, MAX_LINKS, MAX_NAME_LENGTH, MAX_TEXT_LENGTH } from "./limits.ts";
import { parseBody } from "./mime.ts";
import type { Source } from "./source.ts";
import { TextBuffer } from "./text-buffer.ts";

const URL_IN_TEXT = /\b(?:https?:\/\/|www\.)[^\s<>"')\]]+/gi;

export async function readExcerpt(source: Source): Promise<Excerpt> {
  const { content, faults } = await parseBody(source);
  if (source.head.length > MAX_HEADER_BYTES) faults.push("oversize");
  // Thunderbird shows the HTML where there is a choice.
  const body = content.html ? readHtml(content.html) : readPlainText(content.text ?? "");
  const writtenLinks = (body.text.match(URL_IN_TEXT) ?? []).map((url) => ({
    target: url.slice(0, MAX_NAME_LENGTH),
    text: "",
  }));
  return {
    ...body,
    headers: readHeaders(source.head),
    links: [...body.links, ...writtenLinks].slice(0, MAX_LINKS),
    markup: [...new Set(faults), ...body.markup],
    attachments: content.attachments.slice(0, MAX_ATTACHMENTS).map(({ filename, mimeType }) => ({
      name: (filename ?? "").slice(-MAX_NAME_LENGTH),
      type: mimeType.slice(0, MAX_NAME_LENGTH),
    })),
  };
}

function readPlainText(text: string): Body {
  const visible = new TextBuffer(MAX_TEXT_LENGTH);
  visible.add(text);
  return excerptOfText(visible.toString());
}
