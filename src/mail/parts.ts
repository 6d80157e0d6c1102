import { sumBy } from "es-toolkit";
import { contentHeaders } from "./headers.ts";
import {
  MAX_ATTACHMENTS,
  MAX_DELIMITERS,
  MAX_PARSED_BYTES,
  MAX_TEXT_BYTES,
  MAX_TEXT_PARTS,
} from "./limits.ts";
import { withoutPadding } from "./padding.ts";

/** A stretch of a MIME body, from one delimiter to the next. */
export interface Part {
  /** Its delimiter and headers, as written. */
  opening: string;
  /** Its content headers. */
  head: string;
  body: string;
}

const HEAD = /(?:(?:[\w-]+:|[ \t]).*\n){0,200}\n?/y;
const BOUNDARY = /boundary\s*=\s*(?:"([^"]+)"|([^\s;]+))/i;
const FILE = /^content-(?:type:\s*(?:application|image|audio|video|font)\/|disposition:\s*attachment)/im;
const CONTAINER = /^content-type:\s*(?:multipart\/|message\/rfc822)/im;
const FORWARD = /^content-type:\s*message\/rfc822/im;
// Where the boundary was never declared: a file's headers, its first line, then the rest of its base64.
const FILE_IN_TEXT =
  /^(content-type:\s{0,80}(?:application|image|audio|video|font)\/.*\n(?:.+\n){0,20}\n.{0,80})[\w+/=\n]*\n/gim;
const FILE_SAMPLE_LENGTH = 80;

const isFile = ({ head }: Part): boolean => FILE.test(head) && !CONTAINER.test(head);
const isText = (part: Part): boolean => !isFile(part) && /\S/.test(part.body);

/** Cuts a body at its declared boundaries, so that each part can be shortened before it is parsed. */
export function splitParts(head: string, body: string): Part[] {
  const parts: Part[] = [];
  const delimiters = new Set<string>();
  const dashedLine = /^--.{1,200}\n/gm;
  let part = { opening: "", head };
  let start = 0;
  for (let seen = 0; seen < MAX_DELIMITERS; seen++) {
    const declared = BOUNDARY.exec(part.head);
    if (declared) delimiters.add(`--${declared[1] ?? declared[2]}`).add(`--${declared[1] ?? declared[2]}--`);
    // The headers of a forwarded message follow with no delimiter.
    const isForward = FORWARD.test(part.head);
    const line = isForward ? { 0: "", index: start } : dashedLine.exec(body);
    if (!line) break;
    if (!isForward && !delimiters.has(line[0].trimEnd())) continue;
    parts.push({ ...part, body: body.slice(start, line.index) });
    HEAD.lastIndex = line.index + line[0].length;
    const written = HEAD.exec(body)?.[0] ?? "";
    part = { opening: line[0] + written, head: written.length > 1 ? contentHeaders(written) : "" };
    start = dashedLine.lastIndex = line.index + part.opening.length;
  }
  return [...parts, { ...part, body: body.slice(start) }];
}

/** Only the names and types of files are read. Text parts share the room that the parser has. */
export function shortenParts(parts: readonly Part[]): { parts: Part[]; wasPadded: boolean } {
  const texts = parts.filter((part) => !isFile(part) && part.body !== "");
  const fits = sumBy(texts, ({ body }) => body.length) <= MAX_TEXT_BYTES;
  const room = fits ? MAX_TEXT_BYTES : Math.floor(MAX_TEXT_BYTES / Math.min(texts.length, MAX_TEXT_PARTS));
  const isPadded = (part: Part): boolean => part.body.length > room && !isFile(part);
  const shortBody = (part: Part): string => {
    if (isPadded(part)) return withoutPadding(part.head, part.body, room);
    return isFile(part)
      ? `${part.body.slice(0, FILE_SAMPLE_LENGTH)}\n`
      : part.body.replace(FILE_IN_TEXT, "$1\n");
  };
  return {
    parts: parts.map((part) => ({ ...part, body: shortBody(part) })),
    wasPadded: parts.some(isPadded),
  };
}

export function joinParts(parts: readonly Part[]): string {
  return parts.map(({ opening, body }) => opening + body).join("");
}

/** A message of the texts and files side by side, without the nesting and the empty parts around them. */
export function flattenParts(parts: readonly Part[]): { head: string; body: string } {
  const boundary = crypto.randomUUID();
  const kept = [
    ...parts.filter(isText).slice(0, MAX_TEXT_PARTS),
    ...parts.filter(isFile).slice(0, MAX_ATTACHMENTS),
  ];
  const written = kept.map(({ head, body }) => `--${boundary}\n${CONTAINER.test(head) ? "" : head}\n${body}`);
  return {
    head: `Content-Type: multipart/mixed; boundary="${boundary}"\n`,
    body: written.join("").slice(0, MAX_PARSED_BYTES),
  };
}
