import { contentHeaders } from "../headers.ts";
import { MAX_DELIMITERS, MAX_PART_DEPTH } from "../limits.ts";
import type { Source } from "../source.ts";

/** A MIME entity, with its body still encoded. */
export interface Part {
  /** Its content headers. */
  head: string;
  /** Such as `text/html`. */
  type: string;
  /** Up to the first of its children. */
  body: string;
  children: Part[];
  /** All the headers of a message inside another. */
  messageHead?: string;
}

// A message inside another may keep the separator line of an mbox file.
const HEAD = /(?:>?From .*\n(?=\S+:))?(?:(?:[!-,.-9;-~][!-9;-~]*:|[ \t]).*\n){0,1000}\n?/y;
const TYPE = /^content-type[ \t]*:\s*"?([\w.+-]+\/[\w.+-]+)/im;
const BOUNDARY = /[;\s]boundary\s*=\s*(?:"([^"]+)"|([^\s;]+))/i;
const ENCODING = /^content-transfer-encoding[ \t]*:\s*"?(base64|quoted-printable)/im;

export const isMessage = ({ type }: Part): boolean => type === "message/rfc822" || type === "message/global";
export const encodingOf = ({ head }: Part): string | undefined => ENCODING.exec(head)?.[1]?.toLowerCase();
export const charsetOf = ({ head }: Part): string => /charset\s*=\s*"?([\w.:-]{1,40})/i.exec(head)?.[1] ?? "";

/**
 * Cuts a message into its parts in one pass, decoding none. The MIME library would decode them all, and does not
 * say which alternative a text belongs to.
 */
export function splitParts({ head, body }: Source): { root: Part; isTooDeep: boolean } {
  const root = partOf(head, "text/plain");
  const containers = new Map<string, { part: Part; depth: number }>();
  const dashedLine = /^--.{1,200}\n/gm;
  let open: { part: Part; depth: number } | undefined = { part: root, depth: 0 };
  let start = 0;
  let isTooDeep = false;

  const openChild = (parent: { part: Part; depth: number }, at: number): typeof parent => {
    HEAD.lastIndex = at;
    const written = HEAD.exec(body)?.[0] ?? "";
    const part = partOf(written, parent.part.type === "multipart/digest" ? "message/rfc822" : "text/plain");
    if (isMessage(parent.part)) part.messageHead = written;
    const depth = parent.depth + 1;
    isTooDeep ||= depth > MAX_PART_DEPTH;
    (depth > MAX_PART_DEPTH ? root : parent.part).children.push(part);
    start = dashedLine.lastIndex = at + written.length;
    const boundary = boundaryOf(part);
    if (boundary) containers.set(boundary, { part, depth });
    return { part, depth };
  };

  const rootBoundary = boundaryOf(root);
  if (rootBoundary) containers.set(rootBoundary, open);
  for (let seen = 0; seen < MAX_DELIMITERS; seen++) {
    // The headers of a message inside another follow with no delimiter.
    if (open && isMessage(open.part) && !encodingOf(open.part)) {
      open = openChild(open, start);
      continue;
    }
    const line = containers.size > 0 && dashedLine.exec(body);
    if (!line) break;
    const delimiter = line[0].slice(2).trimEnd();
    const parent = containers.get(delimiter);
    const isLast = !parent && delimiter.endsWith("--") && containers.delete(delimiter.slice(0, -2));
    if (!parent && !isLast) continue;
    if (open) open.part.body = body.slice(start, line.index);
    open = parent && openChild(parent, line.index + line[0].length);
  }
  if (open) open.part.body = body.slice(start);
  return { root, isTooDeep };
}

function partOf(writtenHead: string, usualType: string): Part {
  const head = writtenHead.length > 1 ? contentHeaders(writtenHead) : "";
  return { head, type: TYPE.exec(head)?.[1]?.toLowerCase() ?? usualType, body: "", children: [] };
}

function boundaryOf({ type, head }: Part): string | undefined {
  const declared = type.startsWith("multipart/") ? BOUNDARY.exec(head) : undefined;
  return (declared?.[1] ?? declared?.[2])?.replaceAll("\n", "").trimEnd();
}
