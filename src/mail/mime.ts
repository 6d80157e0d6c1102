import PostalMime, { type Email } from "postal-mime";
import { bytesOf, EIGHT_BIT } from "./bytes.ts";
import { contentHeaders } from "./headers.ts";
import { MAX_PARSED_BYTES } from "./limits.ts";
import { flattenParts, joinParts, shortenParts, splitParts } from "./parts.ts";
import type { Source } from "./source.ts";

export type Content = Pick<Email, "text" | "html" | "attachments">;

export interface ParsedBody {
  content: Content;
  /** What was wrong with the message's form. */
  faults: string[];
}

const CONTENT_TYPE = /^content-type:.*\n(?:[ \t].*\n)*/im;
// Content headers under which ASCII stands for itself.
const UNENCODED =
  /^(?:content-type:\s*text\/(?:plain|(html))(?:;\s*charset="?(?:us-ascii|utf-8|iso-8859-\d+|windows-125\d)"?)?;? *\n)?(?:content-transfer-encoding: *[78]bit *\n)?(?:content-disposition: *inline\n)?$/i;

/** Parses a body within the size limits, so that broken structure still gives the text a person would see. */
export async function parseBody(source: Source): Promise<ParsedBody> {
  const head = contentHeaders(source.head);
  const { parts, wasPadded } = shortenParts(splitParts(head, source.body));
  const body = joinParts(parts);
  const faults = wasPadded ? ["oversize"] : [];

  // The parser refuses absurd nesting and part counts.
  const declared =
    body.length > MAX_PARSED_BYTES ? undefined : await parse({ head, body }).catch(() => undefined);
  if (declared && (hasContent(declared) || body.trim() === "")) return { content: declared, faults };

  const repaired = declared
    ? { head: `Content-Type: ${actualType(head, body)}\n${head.replace(CONTENT_TYPE, "")}`, body }
    : flattenParts(parts);
  const content = await parse(repaired).catch(() => ({ text: body, attachments: [] }));
  return { content, faults: [...faults, "broken-structure"] };
}

async function parse({ head, body }: Source): Promise<Content> {
  const unencoded = UNENCODED.exec(head);
  if (!unencoded || EIGHT_BIT.test(body)) return PostalMime.parse(bytesOf(`${head}\n${body}`));
  return unencoded[1] ? { html: body, attachments: [] } : { text: body, attachments: [] };
}

function hasContent({ text, html, attachments }: Content): boolean {
  const isFile = ({ filename, mimeType }: Email["attachments"][number]): boolean =>
    filename !== null || /^(?:application|image|audio|video|message)\//.test(mimeType);
  return Boolean(text || html) || attachments.some(isFile);
}

function actualType(head: string, body: string): string {
  const boundary = /^--([^\s"]{1,200})\ncontent-/im.exec(body)?.[1];
  if (boundary) return `multipart/mixed; boundary="${boundary}"`;
  const charset = /charset="?[\w-]+"?/i.exec(head)?.[0] ?? "";
  return `text/${/<(?:html|body|div|p|br|a|font|table)[\s>]/i.test(body) ? "html" : "plain"}; ${charset}`;
}
