/** A header's name as written, and its decoded value. */
export type Header = [name: string, value: string];

export interface NamedAddress {
  name: string;
  /** In lower case, or "" where a header gives only a name. */
  address: string;
}

/** One result of an authentication method, such as `dkim`, `pass`, `shop.example`. */
export interface Check {
  method: string;
  result: string;
  /** The domain that was checked, or "" if the server does not say. */
  domain: string;
}

/** An Authentication-Results or Received-SPF header. Anyone can write one, so its place matters. */
export interface Report {
  /** The name that the reporting server gives itself, or "". */
  server: string;
  /** How many Received headers stand above it. */
  hopsAbove: number;
  checks: Check[];
}

/** A Received header. */
export interface Hop {
  /** The server that wrote it, or "". */
  by: string;
  /** The server that it took the message from, as it found it named or numbered. "" for one in its own network. */
  from: string;
}

/** Who a message is from and how it came. It is parsed before the headers are decoded or cut. */
export interface Origin {
  from: NamedAddress;
  replyTo: string[];
  /** The first few. */
  to: NamedAddress[];
  /** The date of the topmost Received header, the only one beyond the sender's reach. */
  arrivedAt?: number;
  /** The topmost few. */
  hops: Hop[];
  reports: Report[];
}

export interface Link {
  /** Where a click goes first. A long one is cut, but never in its site's name. */
  target: string;
  text: string;
  /** The address that the target carries inside it, as a redirect does. */
  wrapped?: string;
}

export interface Attachment {
  name: string;
  type: string;
}

export interface Body {
  /** What a person sees. Disguised letters are kept as sent, for the tokenizer to notice. */
  text: string;
  /** Text that the markup keeps out of sight. */
  hidden: string;
  /** What can be clicked, and then pictures while there is room. */
  links: Link[];
  /** Distinct facts about the body's form, such as `table`, `font color=red` or `broken-structure`. */
  markup: string[];
  /** Ways in which the markup broke up or spelled out words, such as `comment` or `entity`. */
  disguises: string[];
}

/** All that Thresher reads of a message. Users' databases hold these, so the shape is a stored format. */
export interface Excerpt extends Origin, Body {
  headers: Header[];
  attachments: Attachment[];
}

export const NOBODY: NamedAddress = { name: "", address: "" };

export function bodyOfText(text: string): Body {
  return { text, hidden: "", links: [], markup: [], disguises: [] };
}

export function excerptOfText(text: string): Excerpt {
  const origin: Origin = { from: NOBODY, replyTo: [], to: [], hops: [], reports: [] };
  return { ...origin, ...bodyOfText(text), headers: [], attachments: [] };
}

/** The topmost value of a header, or "". `name` is in lower case. */
export function headerValue({ headers }: Pick<Excerpt, "headers">, name: string): string {
  for (let index = 0; index < headers.length; index++) {
    const header = headers[index] as Header;
    if (header[0].length === name.length && header[0].toLowerCase() === name) return header[1];
  }
  return "";
}

/** The address that the message claims to be from, in lower case, or "". */
export function senderOf(excerpt: Excerpt): string {
  return excerpt.from.address;
}

/** When the user's server took the message. */
export function arrivalTime(excerpt: Excerpt): number | undefined {
  return excerpt.arrivedAt;
}
