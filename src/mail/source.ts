import { bytesOf } from "./bytes.ts";
import { rewriteInPieces, unescapeFromLines } from "./pieces.ts";

/** A message's headers and body as binary strings (a character a byte), with LF line ends. */
export interface Source {
  /** Every line ends in LF. */
  head: string;
  body: string;
}

// Mail programs add these as they store a message. They give away its folder, and so its label.
const STORAGE_HEADERS =
  /^(?:x-mozilla-(?:status2?|keys)|x-account-key|x-uidl?|(?:x-)?status|x-keywords):[\s\S]*?\n(?![ \t])/gim;
// A byte order mark, blank lines and the separator line of an mbox file.
const PREAMBLE = /^(?:\xef\xbb\xbf)?\s*(?:From (?![ \t]*:).*\n)?/;
// The first line that is neither a header nor its continuation.
const END_OF_HEAD = /^(?![!-9;-~]{1,100}[ \t]*:|[ \t])/m;

/** Splits a raw message, in a form that is the same in every folder and file that may hold it. */
export function splitSource(raw: string): Source {
  const message = `${withLineFeeds(raw).replace(PREAMBLE, "")}\n`;
  const headLength = findEndOfHead(message);
  return {
    head: message.slice(0, headLength).replace(STORAGE_HEADERS, ""),
    body: message.slice(message[headLength] === "\n" ? headLength + 1 : headLength),
  };
}

export function withLineFeeds(text: string): string {
  if (!text.includes("\r")) return text;
  return rewriteInPieces(text, (piece) => piece.split("\r\n").join("\n").split("\r").join("\n"));
}

function findEndOfHead(message: string): number {
  const firstOddLine = message.search(END_OF_HEAD);
  if (firstOddLine === 0 || message[firstOddLine] === "\n") return firstOddLine;
  // An odd line is a badly folded header if real headers follow it, else the start of the body.
  const blankLine = message.indexOf("\n\n", firstOddLine) + 1;
  const headersFollow = /^(?:from|to|subject|date|message-id|content-[\w-]+):/im;
  return blankLine > 0 && headersFollow.test(message.slice(firstOddLine, blankLine))
    ? blankLine
    : firstOddLine;
}

/** Identifies a message by content: ids change with every move, and a Message-ID can be missing or copied. */
export async function fingerprint({ head, body }: Source): Promise<string> {
  // Mbox folders escape "From " lines and pad the end.
  const unescaped = unescapeFromLines(body, /^>+(?=From )/m);
  const content = `${head}\n${unescaped.trimEnd()}`;
  const digest = await crypto.subtle.digest("SHA-256", bytesOf(content));
  return btoa(String.fromCharCode(...new Uint8Array(digest, 0, 15)));
}
