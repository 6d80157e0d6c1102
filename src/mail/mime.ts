import { strToU8 } from "fflate";
import PostalMime, { type Email } from "postal-mime";
import { MAX_HEADER_BYTES, MAX_PARSED_BYTES } from "./limits.ts";
import type { Source } from "./source.ts";

export interface ParsedMail {
  email: Email;
  /** What was wrong with the message's form. */
  faults: string[];
}

const CONTENT_TYPE = /^content-type[ \t]*:.*\n(?:[ \t].*\n)*/gim;
// A part's header that declares something other than text, its first line, then the rest of its base64.
const BINARY_PART =
  /^(content-type:\s{0,80}(?:application|image|audio|video|font)\/.*\n(?:.+\n){0,20}\n.{0,80})[\w+/=\n]*\n/gim;

/** Parses a message within the size limits, so that broken structure still gives the text a person would see. */
export async function parseMime(source: Source): Promise<ParsedMail> {
  const head = source.head.length > MAX_HEADER_BYTES ? essentialHeaders(source.head) : source.head;
  // Only the names and types of attachments are read, and their bulk must not push the text past the limit.
  const shortened = source.body.replace(BINARY_PART, "$1\n");
  const body = shortened.slice(0, MAX_PARSED_BYTES);
  const faults = head !== source.head || body !== shortened ? ["oversize"] : [];

  // The parser refuses absurd nesting and part counts; those messages are read flat.
  const declared = await parse(head, body).catch(() => undefined);
  if (declared && (hasContent(declared) || body.trim() === "")) return { email: declared, faults };

  const bareHead = head.replace(CONTENT_TYPE, "");
  const repaired = await parse(`${bareHead}Content-Type: ${actualType(head, body, !declared)}\n`, body);
  const { headers } = declared ?? (await parse(head, ""));
  return { email: { ...repaired, headers }, faults: [...faults, "broken-structure"] };
}

function parse(head: string, body: string): Promise<Email> {
  return PostalMime.parse(strToU8(`${head}\n${body}`, true));
}

function essentialHeaders(head: string): string {
  const fields = head.match(/^(?:from|to|subject|date|content-[\w-]+):.{0,1000}(?:\n[ \t].{0,1000}){0,5}/gim);
  return (fields ?? [])
    .slice(0, 30)
    .map((field) => `${field}\n`)
    .join("");
}

function hasContent({ text, html, attachments }: Email): boolean {
  const isFile = ({ filename, mimeType }: Email["attachments"][number]): boolean =>
    filename !== null || /^(?:application|image|audio|video|message)\//.test(mimeType);
  return Boolean(text || html) || attachments.some(isFile);
}

function actualType(head: string, body: string, flat: boolean): string {
  const boundary = /^--([^\s"]{1,200})\ncontent-/im.exec(body)?.[1];
  if (boundary && !flat) return `multipart/mixed; boundary="${boundary}"`;
  const charset = /charset="?[\w-]+"?/i.exec(head)?.[0] ?? "";
  return `text/${/<(?:html|body|div|p|br|a|font|table)[\s>]/i.test(body) ? "html" : "plain"}; ${charset}`;
}
