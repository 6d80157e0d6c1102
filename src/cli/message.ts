import type { Excerpt } from "../mail/excerpt.ts";
import { readExcerpt } from "../mail/read.ts";
import { type Source, splitSource, withLineFeeds } from "../mail/source.ts";
import { cannot, readBytes } from "./files.ts";

// "URGENT: call now" has the form of a header too, so a file is mail only if it has one of the usual ones.
export const MAIL_HEADER =
  /^(?:from|to|subject|date|received|return-path|message-id|mime-version|content-[\w-]+)[ \t]*:/im;

export async function readMessageFile(path: string): Promise<Excerpt> {
  const raw = readBytes(path).toString("latin1");
  try {
    return await readExcerpt(sourceOf(raw));
  } catch (error) {
    throw cannot("read", path, error);
  }
}

/** Takes mail or plain text, as a binary string. */
export function sourceOf(raw: string): Source {
  const source = splitSource(raw);
  if (MAIL_HEADER.test(source.head)) return source;
  if (raw.includes("\0"))
    throw new Error("neither mail nor UTF-8 text (is it binary, compressed or UTF-16?)");
  const body = withLineFeeds(raw.replace(/^\xef\xbb\xbf/, ""));
  if (body.trim() === "") throw new Error("it holds no headers and no text");
  return { head: "", body };
}
