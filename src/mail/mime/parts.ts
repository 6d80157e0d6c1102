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

/** A part whose end has not been reached. */
interface OpenPart {
  part: Part;
  depth: number;
  outer?: OpenPart;
  boundary?: string;
}

/**
 * Cuts a message into its parts in one pass, decoding none. The MIME library would decode them all, and does not
 * say which alternative a text belongs to.
 */
export function splitParts({ head, body }: Source): { root: Part; isTooDeep: boolean } {
  const root = partOf(head, "text/plain");
  const containers = new Map<string, OpenPart>();
  const dashedLine = /^--.{1,1000}\n/gm;
  /** Where the innermost open part's body starts, while it is being read. */
  let start: number | undefined = 0;
  let isTooDeep = false;

  const enter = (part: Part, outer?: OpenPart): OpenPart => {
    const entered: OpenPart = { part, depth: outer ? outer.depth + 1 : 0, outer };
    const boundary = boundaryOf(part);
    // A boundary that is declared again still belongs to the outer part, which sees each line first.
    if (boundary && !containers.has(boundary)) containers.set(boundary, Object.assign(entered, { boundary }));
    return entered;
  };
  const enterChild = (outer: OpenPart, at: number): OpenPart => {
    HEAD.lastIndex = at;
    const written = HEAD.exec(body)?.[0] ?? "";
    const part = partOf(written, outer.part.type === "multipart/digest" ? "message/rfc822" : "text/plain");
    if (isMessage(outer.part)) part.messageHead = written;
    isTooDeep ||= outer.depth >= MAX_PART_DEPTH;
    (outer.depth >= MAX_PART_DEPTH ? root : outer.part).children.push(part);
    start = dashedLine.lastIndex = at + written.length;
    return enter(part, outer);
  };

  let open = enter(root);
  for (let seen = 0; seen < MAX_DELIMITERS; seen++) {
    // The headers of a message inside another follow with no delimiter.
    if (start !== undefined && isMessage(open.part) && !encodingOf(open.part)) {
      open = enterChild(open, start);
      continue;
    }
    const line = containers.size > 0 && dashedLine.exec(body);
    if (!line) break;
    const delimiter = line[0].slice(2).trimEnd();
    const container = containers.get(delimiter) ?? containers.get(delimiter.replace(/--$/, ""));
    if (!container) continue;
    if (start !== undefined) open.part.body = body.slice(start, line.index);
    start = undefined;
    for (; open !== container; open = open.outer as OpenPart) containers.delete(open.boundary ?? "");
    if (container.boundary === delimiter) open = enterChild(container, line.index + line[0].length);
    else containers.delete(container.boundary ?? "");
  }
  if (start !== undefined) open.part.body = body.slice(start);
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
