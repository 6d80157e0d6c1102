/** A header's name as written, and its decoded value. */
export type Header = [name: string, value: string];

export interface Link {
  target: string;
  text: string;
}

export interface Attachment {
  name: string;
  type: string;
}

/** All that Thresher reads of a message. Users' databases hold these, so the shape is a stored format. */
export interface Excerpt {
  headers: Header[];
  /** What a person sees. Disguised letters are kept as sent, for the tokenizer to notice. */
  text: string;
  /** Text that the markup keeps out of sight. */
  hidden: string;
  links: Link[];
  /** Distinct facts about the body's form, such as `table`, `font color=red` or `broken-structure`. */
  markup: string[];
  /** Ways in which the markup broke up or spelled out words, such as `comment` or `entity`. */
  disguises: string[];
  attachments: Attachment[];
}

export type Body = Omit<Excerpt, "headers" | "attachments">;

export function excerptOfText(text: string): Excerpt {
  return { headers: [], text, hidden: "", links: [], markup: [], disguises: [], attachments: [] };
}

/** The topmost value of a header, or "". `name` is in lower case. */
export function headerValue(excerpt: Excerpt, name: string): string {
  return excerpt.headers.find((header) => header[0].toLowerCase() === name)?.[1] ?? "";
}

/** When the user's server took the message. Only the topmost Received date is beyond the sender's reach. */
export function arrivalTime(excerpt: Excerpt): number | undefined {
  const received = headerValue(excerpt, "received");
  const time = Date.parse(received.slice(received.lastIndexOf(";") + 1) || headerValue(excerpt, "date"));
  return Number.isNaN(time) ? undefined : time;
}
