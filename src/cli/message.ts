import type { Excerpt } from "../mail/excerpt.ts";
import { readExcerpt } from "../mail/read.ts";
import { type Source, splitSource } from "../mail/source.ts";
import { cannot, readBytes } from "./files.ts";
import { withinLimits } from "./mbox.ts";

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
  const raw = withinLimits(readBytes(path).toString("latin1"));
  if (typeof raw !== "string") throw cannot("read", path, raw);
  return (await readMessage(path, raw)).excerpt;
}

function sourceOf(raw: string): Source {
  const source = splitSource(raw);
  if (MAIL_HEADER.test(source.head)) return source;
  if (raw.includes("\0"))
    throw new Error("neither mail nor UTF-8 text (is it binary, compressed or UTF-16?)");
  const body = raw.replace(/^\xef\xbb\xbf/, "").replace(/\r\n?/g, "\n");
  if (body.trim() === "") throw new Error("it holds no headers and no text");
  return { head: "", body };
}
