import type { Excerpt } from "../mail/excerpt.ts";
import { readExcerpt } from "../mail/read.ts";
import { type Source, splitSource, withLineFeeds } from "../mail/source.ts";
import { cannot, readBytes } from "./files.ts";

// "URGENT: call now" has the form of a header too, so a file is mail only if it has one of the usual ones.
export const MAIL_HEADER =
  /^(?:from|to|subject|date|received|return-path|message-id|mime-version|content-[\w-]+)[ \t]*:/im;

/** Reads mail or plain text, given as a binary string. */
export async function readMessage(name: string, raw: string): Promise<{ source: Source; excerpt: Excerpt }> {
  try {
    const source = sourceOf(raw);
    return { source, excerpt: await readExcerpt(source) };
  } catch (error) {
    throw cannot("read", name, error);
  }
}

export async function readMessageFile(path: string): Promise<Excerpt> {
  return (await readMessage(path, readBytes(path).toString("latin1"))).excerpt;
}

function sourceOf(raw: string): Source {
  const source = splitSource(raw);
  if (MAIL_HEADER.test(source.head)) return source;
  if (raw.includes("\0"))
    throw new Error("neither mail nor UTF-8 text (is it binary, compressed or UTF-16?)");
  const body = withLineFeeds(raw.replace(/^\xef\xbb\xbf/, ""));
  if (body.trim() === "") throw new Error("it holds no headers and no text");
  return { head: "", body };
}
