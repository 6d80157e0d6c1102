import { MAX_INNER_PARSES } from "../limits.ts";
import { type Source, splitSource } from "../source.ts";
import { charsetOf, isMessage, type Part, splitParts } from "./parts.ts";
import { unencoded } from "./transfer-encoding.ts";

/** The type given to the headers of a message inside another, which are shown above its text. */
export const HEADING = "message/heading";
const ATTACHED = /^content-disposition[ \t]*:\s*attachment/im;
const BODY_TYPE = /^text\/(?:plain|html)$/;
// Where the boundary was never declared: a file's headers, its first line, then the rest of its base64.
const FILE_IN_TEXT =
  /^(content-type:\s{0,80}(?:application|image|audio|video|font)\/.*\n(?:.+\n){0,20}\n.{0,80})[\w+/=\n]*\n/gim;

export const isInvitation = ({ type }: Part): boolean =>
  type === "text/calendar" || type === "application/ics";

/** Chooses the parts that Thunderbird shows, in its order, and those that it lists as files. */
export class Display {
  readonly files: Part[] = [];
  isBroken = false;
  #reparsed = 0;

  /** The texts that a part shows, still encoded. */
  textsOf(part: Part): Part[] {
    const texts = this.#contentOf(part);
    if (part.messageHead === undefined) return texts;
    return [{ head: "", type: HEADING, body: part.messageHead, children: [] }, ...texts];
  }

  parse(source: Source): Part {
    const { root, isTooDeep } = splitParts(source);
    this.isBroken ||= isTooDeep;
    return root;
  }

  #contentOf(part: Part): Part[] {
    const isAttached = ATTACHED.test(part.head);
    if (part.type.startsWith("multipart/")) return this.#chosenFrom(part);
    if (isAttached || !(BODY_TYPE.test(part.type) || isMessage(part))) this.files.push(part);
    if (isMessage(part)) return this.#messageIn(part).flatMap((child) => this.textsOf(child));
    const isShown = isInvitation(part) || (part.type.startsWith("text/") && !isAttached);
    if (!isShown || !/\S/.test(part.body)) return [];
    return [{ ...part, body: part.body.replace(FILE_IN_TEXT, "$1\n") }];
  }

  #chosenFrom(part: Part): Part[] {
    if (part.children.length === 0) return this.#repaired(part);
    const offers = part.children.map((child) => this.textsOf(child)).filter((texts) => texts.length > 0);
    // The other parts of a related set are there for the first to use.
    if (part.type === "multipart/related") return offers[0] ?? [];
    if (part.type !== "multipart/alternative") return offers.flat();
    // An invitation is shown beside the text. Of the rest the last wins, and HTML wins wherever it stands.
    const invitations = offers.filter((texts) => texts.every(isInvitation));
    const versions = offers.filter((texts) => !texts.every(isInvitation));
    const withType = (wanted: string): Part[] | undefined =>
      versions.findLast((texts) => texts.some(({ type }) => type === wanted));
    return [
      ...(withType("text/html") ?? withType("text/plain") ?? versions.at(-1) ?? []),
      ...invitations.flat(),
    ];
  }

  #messageIn(part: Part): Part[] {
    if (part.children.length > 0 || this.#reparsed++ >= MAX_INNER_PARSES) return part.children;
    const source = splitSource(unencoded(part).body);
    return [{ ...this.parse(source), messageHead: source.head }];
  }

  /** A multipart whose boundary never appears still holds text that some program will show. */
  #repaired(part: Part): Part[] {
    const { head, body } = part;
    if (!/\S/.test(body)) return [];
    this.isBroken = true;
    const boundary = this.#reparsed++ < MAX_INNER_PARSES && /^--([^\s"]{1,200})\ncontent-/im.exec(body)?.[1];
    const textType = /<(?:html|body|div|p|br|a|font|table)[\s>]/i.test(body) ? "text/html" : "text/plain";
    const type = boundary
      ? `multipart/mixed; boundary="${boundary}"`
      : `${textType}; charset="${charsetOf(part)}"`;
    return this.textsOf(this.parse({ head: `Content-Type: ${type}\n${head}`, body }));
  }
}
