import { defaultMethod } from "../../src/classifier/default/method.ts";
import { readExcerpt } from "../../src/mail/read.ts";
import { splitSource } from "../../src/mail/source.ts";

/** Reads a message given as text, which is sent as UTF-8, or as bytes. */
export function read(message) {
  return readExcerpt(splitSource(Buffer.from(message).toString("latin1")));
}

export const plain = (text) => `Content-Type: text/plain; charset=utf-8\n\n${text}`;
export const html = (markup) => `Content-Type: text/html; charset=utf-8\n\n${markup}`;

export function multipart(subtype, parts, boundary = "part") {
  const body = parts.map((part) => `--${boundary}\n${part}\n`).join("");
  return `Content-Type: multipart/${subtype}; boundary="${boundary}"\n\n${body}--${boundary}--\n`;
}

export async function tokensOf(message) {
  return defaultMethod.tokens(await read(message));
}
